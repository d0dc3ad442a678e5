-- The kept rows, in the order of cleaned_sales.csv. The file's amount is converted_amount.
-- Grain: one row per kept sales row.
select
    order_id,
    order_date,
    customer_id,
    customer_name,
    sku,
    quantity,
    amount_usd,
    status,
    source_row,
    converted_amount
from sale_outcomes
where is_kept
-- Under the default key no two kept rows tie, and the sort is a third quicker without the row.
order by order_date, order_id, if(fact('is_keyed_by_order_id'), null, source_row)
