-- The file's own net amount checks our reading of each row.
-- Amends: flagged_rows
with gaps as (
    select source_row, gap from counted_rows where gap <> 0 and line <> 'none' and is_in_period(day)
)

select * from flagged_rows
union all
select unnest(flagged(sales, 'does_not_add_up', gaps.gap * sales.rate))
from sale_outcomes as sales
inner join gaps using (source_row)
