-- The period's payouts as the bank shows them, and their total.
-- Grain: one row per channel, currency, payout and day, and one for each channel and currency.
with paid as (
    select channel, currency, kind as payout_id, day, -amount as amount
    from daily_postings
    where is_inside and line = 'payouts' and amount <> 0
)

select
    channel,
    currency,
    payout_id,
    day,
    grouping(day) = 1 as is_total,
    sum(amount) as amount,  -- negative for a payout that came back
    sum(difference) filter (where is_early and amount > 0) as from_before  -- the part that these files do not hold
from paid
left join payout_differences using (channel, currency, payout_id)
group by grouping sets ((channel, currency, payout_id, day), (channel, currency))
