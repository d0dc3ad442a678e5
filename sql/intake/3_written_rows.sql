-- The data rows, numbered on from those of the files before.
select
    *,
    this_file('rows_before') + _position as source_row,
    '' as _blank,  -- for a column that the file lacks
    null::varchar as _absent,  -- for an optional one
    null::decimal(18, 6) as _no_money,
    false as _switched_off
from data_rows
