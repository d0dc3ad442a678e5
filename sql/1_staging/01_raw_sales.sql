-- The sales file's cells under tieout's names, as written.
-- Grain: one row per data row.
-- Input: sales
-- Stored as: view
-- Stable: source_row, order_id, order_date, locale, customer_id, sku, quantity, amount, currency, status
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
    is_number(_cell_types, 'quantity') as is_quantity_typed,  -- stored as a number: no locale applies
    is_number(_cell_types, 'amount') as is_amount_typed,  -- stored as a number: no locale applies
    cell_type(_cell_types, 'order_date') = 'd' as is_date_typed,  -- stored as a date
    cell_type(_cell_types, 'order_id') = 'f' as is_id_a_float,  -- stored as a number of 15 digits at most
    columns(extra('refunded'))::decimal(18, 6) as refunded,  -- from a format: paid back on the row itself
    columns(extra('keeps_sign')) is not null as keeps_sign,  -- from a format: no status turns the sign
    columns(extra('duplicate_key')) as own_key,  -- from a format: what makes two rows the same
    columns(extra('copy_key')) as copy_key,  -- from a format: the same for a row with no id, beside date and amount
    columns(extra('is_part')) is not null as is_part,  -- from a format: shipping, tax or the like, and so no unit
    columns(extra('set_aside')) as set_aside,  -- from a format: why the row is no sale
    columns(extra('is_unknown')) is not null as is_unknown_kind,  -- the format does not know that kind
    this_file('left_out') as unchecked,  -- the columns that the file's format leaves out
    _named_cells as named_cells,  -- the file's own columns that the settings name
    this_file('file_number') as file_number,  -- as in raw_files
    _line as line,  -- where the row starts in its file
    _field_count as field_count,  -- how many fields the row has
    _has_odd_line_break as has_line_break,  -- one that may have swallowed rows
    _overlong_row as overlong_row  -- the whole row, if it has text beyond the last column
from file_rows
