-- A row and its copies in other downloads get one key.
-- Amends: stg_cells
-- Stored as: view
select cells.* replace (if(own_key is null, null, row_key) as own_key, row_key as copy_key)
from stg_cells as cells
left join row_keys using (source_row)
