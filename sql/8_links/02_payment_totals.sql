-- The period's orders by how they were paid.
-- Grain: one row per shop, currency, way of payment and channel that has the charges.
select
    orders.channel,
    currency,
    coalesce(paid_through, '') as paid_through,
    channels.title as paid_into,
    count(*) as order_count,
    sum(gross) as ordered,  -- before refunds
    sum(paid) as paid,
    sum(gross - paid) as not_shown  -- by any file as paid
from order_payments as orders
left join channels on orders.paid_into = channels.channel
where is_in_period(order_date)
group by all
