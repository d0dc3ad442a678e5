-- The accounts whose files say of each row which payout pays it.
-- Grain: one row per such channel and currency.
with accounts as (
    select channel, currency, max(payouts.last_day) filter (where payout_id <> '') as last_named_day
    from payouts
    inner join channels using (channel)
    -- Where payouts can be manual, a blank does not show that a row is unpaid.
    where row_count > 0 and (payout_id <> '' or provider not in ('stripe', 'square'))
    group by channel, currency
)

select
    channel,
    currency,
    exists(
        select 1
        from daily_postings as manual
        where manual.channel = accounts.channel and manual.currency = accounts.currency
            and manual.line = 'payouts' and manual.payout = '' and manual.amount < 0 and manual.day < last_named_day
    ) as was_manual  -- before later rows were paid out by name, so that some rows with a blank are paid
from accounts
