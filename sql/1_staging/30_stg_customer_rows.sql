-- The customer dictionary, cleaned but with its repeats.
-- Grain: one row per dictionary row.
select
    written.source_row,
    clean_cell(written.customer_id, defaults.entry_id) as customer_id,  -- the key
    clean_cell(written.customer_name, defaults.entry_name) as customer_name,  -- as it is printed
    clean_cell(written.status, defaults.entry_status) as customer_status,  -- the dictionary's word
    lower(customer_status) in ('active', 'true', 'yes', 'y', '1')
        as is_active  -- any other status is inactive
from raw_customers as written
cross join cell_defaults as defaults
