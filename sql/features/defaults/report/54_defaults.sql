-- Assumptions: blank cells
-- These defaults stood in for cells that were blank or absent.
select name as "Setting", cell_count as "Cells filled"
from defaults_used
where cell_count > 0
order by name
