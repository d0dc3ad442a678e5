-- A correction takes the row as the processor counted it, and leaves it as the sales have it.
-- Grain: one row per export row and part of it.
-- Stored as: view
with sides as (
    select
        * exclude (currency, day, amount),
        unnest([written_currency, currency]) as posted_currency,
        unnest([day, order_date]) as posted_day,
        unnest([written_amount, -amount]) as posted_amount
    from counted_rows
    where line = 'sales' and (amount <> written_amount or currency <> written_currency or order_date <> written_date)
)

select
    source_row, channel, posted_currency as currency, posted_day as day, 'corrections' as line, '' as kind,
    posted_amount as amount,
    if(posted_currency = paid_currency, payout, null) as payout,
    if(is_refund, 'refunds', 'sales') as heading
from sides
