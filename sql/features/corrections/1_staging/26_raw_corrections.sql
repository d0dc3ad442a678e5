-- The corrections file's cells under tieout's names, as written.
-- Grain: one row per correction.
-- Input: corrections
select
    source_row,  -- the correction's own number, from 1
    columns(optional_cell('order_id')) as order_id,  -- of the sales row
    columns(optional_cell('source_row')) as sales_row,  -- its source_row
    columns(cell('column')) as column_name,  -- which of its cells
    columns(cell('was')) as was,  -- what that holds
    columns(cell('now')) as now,  -- what it should hold
    columns(cell('by')) as made_by,  -- who says so
    columns(cell('why')) as why,  -- on what grounds
    is_number(_cell_types, 'was') as is_was_typed,  -- stored as a number
    is_number(_cell_types, 'now') as is_now_typed,  -- stored as a number: no locale applies
    this_file('file_number') as file_number,  -- as in raw_files
    _overlong_row as overlong_row  -- the whole row, if it has text beyond the last column
from file_rows
