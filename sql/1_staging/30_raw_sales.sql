-- The sales file's cells under tieout's names, as written.
-- Grain: one row per data row.
-- Input: sales
-- Stored as: view
select
    source_row,  -- the row's number among the data rows, from 1
    columns(cell('order_id')) as order_id,  -- compared exactly
    columns(cell('order_date')) as order_date,  -- the day of the sale
    columns(cell('locale')) as locale,  -- how the row's date and numbers are written
    columns(cell('customer_id')) as customer_id,  -- the dictionary's key
    columns(cell('sku')) as sku,  -- what was sold
    columns(cell('quantity')) as quantity,  -- how many
    columns(cell('amount')) as amount,  -- the row's total, or the unit_price that the settings name
    columns(cell('currency')) as currency,  -- of the amount
    columns(cell('status')) as status,  -- says whether it is a refund
    _cell_types[place_of('quantity')] = 'n' as is_quantity_typed,  -- stored as a number: no locale applies
    _cell_types[place_of('amount')] = 'n' as is_amount_typed,  -- stored as a number: no locale applies
    file_number() as file_number,  -- as in raw_files
    _line as line,  -- where the row starts in its file
    _field_count as field_count,  -- how many fields the row has
    _has_line_break as has_line_break,  -- a cell holds a line break
    _overlong_row as overlong_row  -- the whole row, if it has text beyond the last column
from file_rows
