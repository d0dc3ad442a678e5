-- The rows of each outcome and the kept total, before and after.
with sides as (
    select true as is_old, outcome, converted_amount, left_out from old_side
    union all
    select false as is_old, outcome, converted_amount, left_out from new_side
)

select
    outcome,
    count(*) filter (where is_old) as old_rows,
    count(*) filter (where not is_old) as new_rows,
    coalesce(sum(converted_amount) filter (where is_old), 0) as old_total,
    coalesce(sum(converted_amount) filter (where not is_old), 0) as new_total,
    coalesce(sum(left_out) filter (where is_old), 0) as old_left_out,
    coalesce(sum(left_out) filter (where not is_old), 0) as new_left_out
from sides
group by outcome
order by outcome <> 'kept', outcome
