-- The workbook's Cleaned sheet: the kept rows, with where each came from and how it was converted.
select
    source_row, order_id, order_date, customer_id, customer_name, sku, quantity, status,
    original_amount, original_currency as currency, rate_used as rate, converted_amount
from cleaned_sales
order by order_date, order_id, source_row
