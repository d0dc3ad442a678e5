-- The workbook's Cleaned sheet: the kept rows, with where each came from and how it was priced.
select
    cleaned.source_row,
    cleaned.order_id,
    cleaned.order_date,
    cleaned.customer_id,
    cleaned.customer_name,
    cleaned.sku,
    cleaned.quantity,
    cleaned.status,
    sales.amount as original_amount,
    sales.currency,
    sales.rate,
    cleaned.converted_amount
from cleaned_sales as cleaned
left join stg_sales as sales on cleaned.source_row = sales.source_row
order by cleaned.order_date, cleaned.order_id, cleaned.source_row
