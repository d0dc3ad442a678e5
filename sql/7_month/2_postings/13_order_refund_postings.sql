-- The refund of a shop's order is kept in the shop's statement, but it is the processor that paid it.
-- Grain: one row per such export row.
-- Stored as: view
select
    source_row, channel, currency, order_date as day, 'orders' as line, shop as kind, amount,
    if(currency = paid_currency, payout, null) as payout,
    'refunds' as heading
from counted_rows
where line = 'sales' and shop is not null
