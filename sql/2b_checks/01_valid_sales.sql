-- The rows that passed the six checks, duplicates included. A workspace's own checks read this.
-- Grain: one row per valid sales row.
-- Stable: source_row, order_id, order_date, customer_id, customer_name, sku, quantity, amount, currency
-- Stable: rate, converted_amount, status
select
    source_row,
    order_id,
    order_date,
    customer_id,
    customer_name,
    sku,
    quantity,
    amount,
    currency,
    rate,
    converted_amount,
    status
from checked_sales
where failed_check is null
