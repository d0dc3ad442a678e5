-- A twin and the charge of an order are set aside, and an order gives up the refunds that have rows of their own.
-- Amends: stg_sales
with linked as (
    select
        sales.*,
        links.kind,
        links.cause,
        links.order_id as orders_id,
        nullif(sales.refunded - links.refunded, 0) as given_up,
        (sales.amount + given_up)::decimal(18, 6) as new_amount
    from stg_sales as sales
    left join row_links as links using (source_row)
)

select
    * exclude (kind, cause, orders_id, given_up, new_amount) replace (
        coalesce(orders_id, order_id) as order_id,
        coalesce(kind, set_aside) as set_aside,
        coalesce(cause, set_aside_by) as set_aside_by,
        is_unknown_kind and kind is null as is_unknown_kind,
        coalesce(refunded - given_up, refunded)::decimal(18, 6) as refunded,
        coalesce(new_amount, amount) as amount,
        coalesce(new_amount * rate, unrounded_amount) as unrounded_amount,
        coalesce(to_minor_unit(new_amount * rate), converted_amount) as converted_amount
    )
from linked
