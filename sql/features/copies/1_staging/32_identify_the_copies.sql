-- A row and its copies in other downloads get one identity.
-- Amends: stg_cells
-- Stored as: view
select cells.* replace (if(export_id is null, null, found.identity) as export_id, found.identity as identity)
from stg_cells as cells
left join row_identities as found using (source_row)
