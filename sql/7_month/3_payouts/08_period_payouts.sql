-- The period's payouts, and their total.
-- Grain: one row per channel, currency, payout and day, and one for each channel and currency.
select
    channel,
    currency,
    payout,
    arrival_date,
    grouping(payout) = 1 as is_total,
    sum(amount) as amount,  -- negative for a payout that came back
    sum(from_before) as from_before,
    grouping(payout) = 0 and bool_or(is_part) as is_part
from sent_payouts
where is_in_period(day)
group by grouping sets ((channel, currency, payout, day, arrival_date), (channel, currency))
