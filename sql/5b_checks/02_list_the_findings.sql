-- The rows that the workspace's checks reject join the ledger, with every such check that they fail.
-- Amends: reject_ledger
select * from reject_ledger
union all
select
    order_id,
    reason,
    source_row,
    string_agg(if(is_reason, note, 'also ' || problem || ': ' || note), '; ' order by priority) as notes
from reject_problems
inner join rejected_sales using (source_row)
semi join failed_checks using (source_row)
group by order_id, reason, source_row
order by source_row
