-- The rejected rows as reject_ledger.csv lists them, in input order.
-- Grain: one row per rejected sales row.
-- Stable: order_id, reason, source_row, notes
with other_problems as (
    -- A window, because it spills to disk where a string_agg by group does not.
    select source_row, string_agg('; also ' || problem || ': ' || note, '') over in_priority as notes
    from reject_problems
    where not is_reason
    window in_priority as (partition by source_row order by priority)
    qualify row_number() over in_priority = problem_count - 1
)

select
    sales.order_id,
    sales.reason,  -- the first check that the row fails
    sales.source_row,
    concat(own.note, other_problems.notes) as notes  -- the value, its fault, then every other failed check
-- The long notes stay on the left, because the right side of a join is held in memory.
from reject_problems as own
inner join rejected_sales as sales on own.source_row = sales.source_row
left join other_problems on sales.source_row = other_problems.source_row
where own.is_reason
order by sales.source_row
