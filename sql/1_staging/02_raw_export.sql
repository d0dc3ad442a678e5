-- Every column of the sales files under its own name, as written. Null where a file lacks it.
-- Grain: one row per data row.
-- Input: sales
-- Stored as: view
-- Stable: source_row
select
    source_row,  -- the row's number among the data rows, from 1
    columns(this_file('column_names'))
from written_rows
