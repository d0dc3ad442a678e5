-- A default is doubtful if it filled a cell that another row of the same order fills otherwise.
-- Amends: flagged_rows
with departures as (
    select
        clean_cell(order_id) as order_id,
        departs_from_default(order_date, 'sales.defaults.order_date') as in_date,
        departs_from_default(locale, 'sales.defaults.locale') as in_locale,
        departs_from_default(customer_id, 'sales.defaults.customer_id') as in_customer,
        departs_from_default(currency, 'sales.defaults.currency') as in_currency,
        departs_from_default(status, 'sales.defaults.status') as in_status
    from raw_sales
),

orders as (
    select order_id, bool_or(columns('^in_'))
    from departures
    where order_id <> '' and greatest(*columns('^in_'))
    group by order_id
),

doubtful as (
    select sales.source_row
    from raw_sales as sales
    inner join orders on clean_cell(sales.order_id) = orders.order_id
    where (in_date and is_blank(sales.order_date))
        or (in_locale and is_blank(sales.locale))
        or (in_customer and is_blank(sales.customer_id))
        or (in_currency and is_blank(sales.currency))
        or (in_status and is_blank(sales.status))
)

select * from flagged_rows
union all
select unnest(flagged(sales, 'doubtful_default'))
from sale_outcomes as sales
where set_aside is null and source_row in (select source_row from doubtful)
