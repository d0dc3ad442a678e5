-- The fields of cleaned_sales.csv, ready to be joined by commas. In the file, converted_amount is
-- named for its currency, like amount_usd.
-- It has no join, because only a plain scan is sure to keep the table's order.
select
    csv_text(sales.order_id) as order_id,
    sales.order_date,
    csv_text(sales.customer_id) as customer_id,
    csv_text(sales.customer_name) as customer_name,
    csv_text(sales.sku) as sku,
    sales.quantity,
    sales.converted_amount,
    csv_text(sales.status) as status
from cleaned_sales as sales
