-- Each rejected row has the first reason in `reasons` among the checks that it fails.
-- So the CASE in checked_sales and the order that the report prints cannot drift apart.
with firsts as (
    select
        source_row,
        min(priority) as first_priority,
        min(priority) filter (where is_reason) as own_priority
    from reject_problems
    group by source_row
)

select sales.source_row, sales.reason, reasons.reason as first_failed_check
from rejected_sales as sales
left join firsts on sales.source_row = firsts.source_row
left join reasons on firsts.first_priority = reasons.priority
where coalesce(firsts.own_priority <> firsts.first_priority, true)
union all
-- A check that the CASE leaves out would let its rows through.
select source_row, null as reason, null as first_failed_check
from checked_sales
where greatest(*columns('^fails_')) and failed_check is null
