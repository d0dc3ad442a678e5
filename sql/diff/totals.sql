-- The rows of each outcome and the kept total, before and after.
with sides as (
    select true as is_old, outcome, amount_usd from old_side
    union all
    select false as is_old, outcome, amount_usd from new_side
)

select
    outcome,
    count(*) filter (where is_old) as old_rows,
    count(*) filter (where not is_old) as new_rows,
    coalesce(sum(amount_usd) filter (where is_old), 0) as old_usd,
    coalesce(sum(amount_usd) filter (where not is_old), 0) as new_usd
from sides
group by outcome
order by outcome <> 'kept', outcome
