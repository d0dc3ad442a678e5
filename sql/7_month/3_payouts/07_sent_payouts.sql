-- The payouts of all the files, as the bank should show them.
-- Grain: one row per channel, currency, payout and day.
with sent as (
    select channel, currency, kind as payout_id, day, -sum(amount) as amount
    from daily_postings
    where line = 'payouts'
    group by all
    having sum(daily_postings.amount) <> 0
)

select
    channel,
    currency,
    payout_id,
    coalesce(payout, payout_id) as payout,
    day,  -- on which it counts
    if(day = payouts.payout_date, arrival_date, day) as arrival_date,
    amount,  -- negative for a payout that came back
    sum(amount) over (partition by channel, currency, payout_id) = 0 as is_returned,  -- it failed, or this undoes it
    -- Refunds are taken sooner than charges are paid, so each payout up to the first with a charge may reach back.
    payouts.stated_total is null and coalesce(day <= min(if(sales > 0, day, null)) over account, true)
        as is_part,  -- no file states its amount, and it may have begun before the files
    if(is_early and amount > 0, difference, null) as from_before  -- the part that these files do not hold
from sent
left join payouts using (channel, currency, payout_id)
left join payout_differences using (channel, currency, payout_id)
window account as (partition by channel, currency)
