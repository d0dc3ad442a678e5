-- The period's refunds that may hold tax which no file states, so that it stays in the tax collected.
-- Grain: one row per such refund of a shop or its processors.
with orders as (
    select list(distinct channel) as shops, list(distinct processor) as processors, min(order_date) as first_day
    from order_payments
),

sales as (
    select
        source_row, order_id, order_date, currency, is_refund, tax,
        if(is_refund, -amount, refunded) as paid_back,
        -- A charge from before the first order may have paid one that the files lack.
        bool_or(not is_refund and order_date >= first_day) over same_sale as has_sale,
        channel in shops as is_of_shop,
        sum(tax) over same_sale as tax_left,
        sum(amount) over same_sale as amount_left
    from counted_rows
    inner join (select channel, provider from channels) using (channel)
    cross join orders
    where line = 'sales' and (channel in shops or provider in processors)
    window same_sale as (partition by coalesce(shop, channel), coalesce(sale_key, source_row::varchar))
)

select
    source_row,
    order_id,
    order_date,
    currency,
    paid_back,  -- to the customer, as a positive amount
    not has_sale and not is_of_shop as lacks_its_order  -- otherwise it is a part refund
from sales
where paid_back > 0 and is_in_period(order_date) and (tax is null or not is_refund)
    and if(has_sale, tax_left > 0 and amount_left > 0, exists (select 1 from sales as taxed where taxed.tax > 0))
