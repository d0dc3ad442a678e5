-- The customer dictionary, cleaned but with its repeats.
-- Grain: one row per dictionary row.
with filled as (
    select
        * replace (
            or_default(customer_id, 'customers.defaults.customer_id') as customer_id,
            or_default(customer_name, 'customers.defaults.customer_name') as customer_name,
            or_default(status, 'customers.defaults.status') as status
        )
    from raw_customers
)

select
    source_row,
    file_number,
    clean_cell(customer_id) as customer_id,
    clean_cell(customer_name) as customer_name,
    clean_cell(status) as customer_status,  -- the dictionary's word
    lower(customer_status) in ('active', 'true', 'yes', 'y', '1') as is_active  -- any other status is inactive
from filled
