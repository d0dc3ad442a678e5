-- A row that a workspace's check rejects has no other kind of problem.
-- Amends: reject_problems
select * from reject_problems
union all
select
    source_row,
    failed_checks.reason as problem,
    priority,
    failed_checks.reason = rejected.reason as is_reason,
    (count(*) over (partition by source_row))::tinyint as problem_count,
    note || if(failed_checks.reason = rejected.reason, in_file, '') as note,
    advice
from failed_checks
inner join rejected_cells as rejected using (source_row)
