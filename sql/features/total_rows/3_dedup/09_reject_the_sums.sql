-- A valid row that sums others repeats their money, so it is a duplicate too, but of no one row.
-- Amends: duplicates
select * from duplicates anti join sum_rows using (source_row)
union all
select source_row, null as kept_row
from checked_sales
semi join sum_rows using (source_row)
where failed_check is null
