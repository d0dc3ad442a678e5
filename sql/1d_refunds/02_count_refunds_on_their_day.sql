-- Such a row is the whole sale in the sale's period, and a refund in that of the refund.
-- Amends: stg_sales
-- Stored as: view
select
    sales.* replace (
        coalesce(new_date, order_date) as order_date,
        coalesce(new_amount, amount) as amount,
        if(is_refund_inside is false, 0, refunded) as refunded,
        coalesce(is_refund_inside, is_refund) as is_refund,
        if(is_refund_inside, 'refund', status) as status,
        if(new_date is null, rate, new_rate['rate']) as rate,
        if(new_date is null, rate_date, new_rate['rate_date']) as rate_date,
        if(new_date is null, unrounded_amount, new_amount * new_rate['rate']) as unrounded_amount,
        if(new_date is null, converted_amount, to_minor_unit(new_amount * new_rate['rate'])) as converted_amount
    )
from stg_sales as sales
left join split_refunds using (source_row)
