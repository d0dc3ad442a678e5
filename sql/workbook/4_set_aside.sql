-- The workbook's Set aside sheet: the rows of the period that are no sale.
select
    source_row,
    kind,
    order_id,
    order_date,
    amount as original_amount,
    currency,
    converted_amount
from set_aside_rows
where coalesce(order_date between setting('first_day') and setting('last_day'), true)
order by source_row
