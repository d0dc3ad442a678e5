-- The books' cells under tieout's names, as written.
-- Grain: one row per data row.
-- Input: books
-- Stored as: view
select
    source_row,  -- the row's number among the data rows, from 1
    columns(cell('order_id')) as order_id,  -- compared exactly with that of the sales
    columns(cell('amount')) as amount,  -- the row's total, or the unit_price that the settings name
    columns(cell('currency')) as currency,  -- of the amount
    columns(optional_cell('locale')) as locale,  -- how the amount is written
    columns(optional_cell('status')) as status,  -- says whether it is a refund
    columns(optional_cell('quantity')) as quantity,  -- read only beside a unit price
    columns(optional_cell('order_date', also := ['date'])) as order_date,  -- to cut them to the period
    columns(optional_cell('customer_id')) as customer_id,  -- this and the next are only for set_aside
    columns(optional_cell('sku')) as sku,
    is_number(_cell_types, 'amount') as is_amount_typed,  -- stored as a number: no locale applies
    is_number(_cell_types, 'quantity') as is_quantity_typed,  -- stored as a number: no locale applies
    columns(optional_cell('refunded'))::varchar as refunded,  -- paid back on the row itself, like a debit
    this_file('format_name') is not null or is_number(_cell_types, 'refunded')
        as is_refunded_typed,  -- stored as a number: no locale applies
    this_file('format_name') is not null as has_format,  -- a format gave these cells
    columns(format_switch('keeps_sign')) as keeps_sign,  -- from a format: no status turns the sign
    columns(format_text('duplicate_key')) as export_id,  -- from a format: what makes two rows the same
    columns(format_text('copy_key')) as idless_text,  -- from a format: the same with no id, beside date and amount
    columns(format_text('set_aside')) as set_aside,  -- from a format: why the row is no sale
    _named_cells as named_cells,  -- the file's own columns that the settings name
    this_file('file_number') as file_number,  -- as in raw_files
    _overlong_row as overlong_row  -- the whole row, if it has text beyond the last column
from file_rows
