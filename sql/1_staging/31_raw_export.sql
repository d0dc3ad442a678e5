-- Every column of the sales files under its own name, as written. Null where a file lacks it.
-- Grain: one row per data row.
-- Input: sales
-- Stored as: view
select
    source_row,
    columns(column_names())
from written_rows
