-- What stands in for a blank cell or an absent column: '' unless the settings say otherwise.
-- Grain: one row.
with chosen as (
    select map(list(name), list(clean_cell(value[1], ''))) as cell
    from chosen_settings
)

select
    coalesce(cell['sales.defaults.order_id'], '') as order_id,  -- sales default
    coalesce(cell['sales.defaults.order_date'], '') as order_date,  -- sales default
    coalesce(cell['sales.defaults.locale'], '') as locale,  -- sales default
    coalesce(cell['sales.defaults.customer_id'], '') as customer_id,  -- sales default
    coalesce(cell['sales.defaults.sku'], '') as sku,  -- sales default
    coalesce(cell['sales.defaults.quantity'], '') as quantity,  -- sales default
    coalesce(cell['sales.defaults.amount'], cell['sales.defaults.unit_price'], '')
        as amount,  -- sales default
    coalesce(cell['sales.defaults.currency'], '') as currency,  -- sales default
    coalesce(cell['sales.defaults.status'], '') as status,  -- sales default
    coalesce(cell['customers.defaults.customer_id'], '') as entry_id,  -- dictionary default
    coalesce(cell['customers.defaults.customer_name'], '') as entry_name,  -- dictionary default
    coalesce(cell['customers.defaults.status'], '') as entry_status,  -- dictionary default
    coalesce(cell['rates.defaults.currency'], '') as rate_currency,  -- rates default
    coalesce(cell['rates.defaults.usd_rate'], '') as rate_value,  -- rates default
    coalesce(cell['rates.defaults.date'], '') as rate_day  -- rates default
from chosen
