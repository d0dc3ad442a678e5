-- The rows that have a sale and its refund, of which only one is inside the period. They count as that one.
-- Grain: one row per such sales row.
select
    source_row,
    is_in_period(refund_day) as is_refund_inside,  -- else the sale is
    amount = 0 as is_in_full,
    if(is_refund_inside, refund_day, order_date) as new_date,
    if(is_refund_inside, -refunded, amount + refunded)::decimal(18, 6) as new_amount,
    rate_on(currency, new_date) as new_rate
from stg_sales
inner join refund_days using (source_row)
where (set_aside is null or set_aside_by = 'link') and refunded > 0 and amount is not null
    and order_date is not null and refund_day is not null and is_in_period(order_date) <> is_in_period(refund_day)
