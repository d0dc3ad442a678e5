-- For two sets of files: what pairs their rows.
select
    entry,
    (order_id, order_date, customer_id, customer_name, sku, quantity, converted_amount, status, outcome)::varchar
        as cells,
    order_id as duplicate_key
from memory.side
