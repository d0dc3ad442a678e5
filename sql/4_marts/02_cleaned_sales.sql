-- The kept rows, in the order of cleaned_sales.csv. The file's amount is converted_amount.
-- Grain: one row per kept sales row.
-- Stable: order_id, order_date, customer_id, customer_name, sku, quantity, converted_amount, amount_usd
-- Stable: status, source_row, original_currency, original_amount, rate_used
select
    order_id,
    order_date,  -- the day of the sale
    customer_id,
    customer_name,  -- blank if customers are not checked
    sku,
    quantity,  -- a positive whole number; 0 for an export's row of shipping, tax or a promotion
    in_usd(converted_amount) as amount_usd,  -- null unless the books are in dollars
    status,
    source_row,
    converted_amount,  -- in the books' currency; refunds are negative
    currency as original_currency,  -- this and the next two are not in the file
    amount as original_amount,  -- in that currency
    rate as rate_used  -- what one unit of it is worth in the books' currency
from sale_outcomes
where is_kept
-- Under the default key no two kept rows tie, and the sort is a third quicker without the row.
order by order_date, order_id, if(getvariable('sales_facts').are_ids_unique, null, source_row)
