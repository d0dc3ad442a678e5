-- The customer dictionary's cells under tieout's names, as written.
-- Grain: one row per data row.
-- Input: customers
select
    source_row,  -- the row's number among the data rows, from 1
    columns(cell('customer_id', also := ['cust_id', 'client_id', 'customer_no', 'customer_number', 'id']))
        as customer_id,  -- the key
    columns(cell('customer_name', also := ['name', 'client_name', 'company_name']))
        as customer_name,  -- as it is printed
    columns(cell('status', also := ['customer_status', 'account_status', 'is_active', 'active', 'enabled']))
        as status,  -- whether it is active
    columns(optional_cell('active', also := ['is_active', 'enabled'])) as active,  -- it must agree with the status
    this_file('file_number') as file_number,  -- as in raw_files
    _field_count as field_count,  -- how many fields the row has
    _has_odd_line_break as has_line_break,  -- one that may have swallowed rows
    _overlong_row as overlong_row  -- the whole row, if it has text beyond the last column
from file_rows
