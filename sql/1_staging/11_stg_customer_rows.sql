-- The customer dictionary, cleaned but with its repeats.
-- Grain: one row per dictionary row.
select
    source_row,
    file_number,
    clean_cell(customer_id) as customer_id,
    clean_cell(customer_name) as customer_name,
    clean_cell(status) as customer_status,  -- the dictionary's word
    lower(customer_status) in (select known.status from customer_statuses as known where known.is_active)
        as is_active  -- any other status is inactive
from raw_customers
