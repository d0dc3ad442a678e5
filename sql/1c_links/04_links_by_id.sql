-- The charges and refunds that share an id with an order. If two shops use that id, the likelier order is taken.
-- Grain: one row per such row of trades.
with ids as (
    select * exclude (payment_ids), unnest(payment_ids) as id from trades
),

-- A text that many orders share is no id.
orders as (
    select * from ids where role = 'order' qualify count(*) over (partition by id) <= 20
)

select
    payments.row_key,
    arg_min(orders.row_key, (
        orders.account is distinct from payments.account,
        orders.gross <> abs(payments.gross),
        payments.role = 'refund' and orders.refunded = 0,
        abs(payments.order_date - orders.order_date),
        orders.row_key
    )) as order_key
from ids as payments
inner join orders using (id)
where payments.role <> 'order' and (not payments.is_bound or payments.account = orders.account)
group by payments.row_key
