-- The customer dictionary with its identical repeats collapsed.
-- Grain: one row per customer.
select
    customer_id,
    customer_name,
    is_active,
    min(customer_status) as customer_status  -- the dictionary's word
from stg_customer_rows
group by customer_id, customer_name, is_active
