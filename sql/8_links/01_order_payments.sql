-- Each order of a shop, with what the files show as paid for it.
-- Grain: one row per order.
with charged as (
    select
        order_key as row_key,
        min(channel) as paid_into,
        sum(gross) filter (where is_in_orders_currency) as charged,
        bool_and(is_in_orders_currency) as is_comparable
    from links
    where role = 'charge' or returns_excess
    group by order_key
)

select
    source_row,
    row_key,
    channel,
    order_id,
    order_date,
    currency,
    gross,
    processor,  -- the one among the files that it names
    paid_through,
    paid_into,  -- the channel that has its charge; null if none has
    if(is_comparable is false, gross, coalesce(charged, 0)) as paid,  -- all of it, if that was in another currency
    status in ('pending', 'authorized', 'unpaid') as is_pending
from trades
left join charged using (row_key)
where role = 'order'
