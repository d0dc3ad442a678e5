-- The defaults fill the dictionary's blank cells.
-- Amends: raw_customers
select
    * replace (
        or_default(customer_id, 'customers.defaults.customer_id') as customer_id,
        or_default(customer_name, 'customers.defaults.customer_name') as customer_name,
        or_default(status, 'customers.defaults.status') as status
    )
from raw_customers
