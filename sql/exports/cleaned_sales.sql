-- The fields of cleaned_sales.csv, ready to be joined by commas. In the file, converted_amount is
-- named for its currency, like amount_usd.
-- It has no join, because only a plain scan is sure to keep the table's order. A long IN list is a join.
with texts as (
    select *, concat(order_id, customer_id, customer_name, sku, status) as all_text from cleaned_sales
),

sales as (
    select *, is_plain(all_text) as is_row_plain from texts
)

select
    csv_text(sales.order_id, is_row_plain) as order_id,
    sales.order_date,
    csv_text(sales.customer_id, is_row_plain) as customer_id,
    csv_text(sales.customer_name, is_row_plain) as customer_name,
    csv_text(sales.sku, is_row_plain) as sku,
    sales.quantity,
    sales.converted_amount,
    csv_text(sales.status, is_row_plain) as status
from sales
