-- A valid row gets the first of the workspace's checks that it fails.
-- Amends: checked_sales
with firsts as (
    select source_row, arg_min(reason, priority) as first_reason from failed_checks group by source_row
)

select checked_sales.* replace (coalesce(failed_check, first_reason) as failed_check)
from checked_sales
left join firsts using (source_row)
