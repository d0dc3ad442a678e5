-- The charges and refunds that belong to a shop's order.
-- Grain: one row per such row of trades.
with found as (
    select * from charge_links
    union all
    select * from refund_links
),

linked as (
    select
        payments.* exclude (account, is_bound, status, payment_ids, paid_through),
        found.order_key,
        found.linked_by,
        orders.channel as shop,
        orders.order_id as orders_id,
        payments.currency = orders.currency as is_in_orders_currency,
        coalesce(orders.refunded, 0) as refunded_on_order,
        sum(payments.gross) filter (where payments.role = 'charge') over (partition by found.order_key) - orders.gross
            as excess
    from found
    inner join trades as payments using (row_key)
    inner join trades as orders on found.order_key = orders.row_key
)

select
    * exclude (refunded_on_order, excess),
    (role = 'refund' and is_in_orders_currency and gross = -excess) is true
        as returns_excess,  -- it gives back what was charged beyond the order, and so is no refund of the sale
    -- A refund stays on an order that has it too if their currencies differ, or if a key of the settings might take
    -- the two rows for one.
    role = 'refund' and not returns_excess
    and ((is_in_orders_currency and not fact('has_duplicate_key')) or refunded_on_order = 0)
        as stays_kept  -- as a refund on its own day
from linked
