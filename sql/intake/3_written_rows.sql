-- The data rows, numbered on from those of the files before.
select
    *,
    this_file('rows_before') + _position as source_row,
    '' as _blank,  -- for a column that the file lacks
    null::varchar as _absent  -- for an optional one
from data_rows
