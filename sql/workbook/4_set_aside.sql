-- The workbook's Set aside sheet: the rows that are no sale of this run.
select
    source_row,
    kind,
    order_id,
    order_date,
    amount as original_amount,
    currency,
    converted_amount
from set_aside_rows
order by source_row
