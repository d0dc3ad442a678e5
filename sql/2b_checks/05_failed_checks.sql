-- The valid rows that fail a check of the workspace's. Any other row that a check returns has its place already.
-- Grain: one row per valid sales row and failed check.
with returned as (
    select reason, finding.source_row, finding.notes from (select reason, unnest(found) as finding from own_checks)
)

select
    source_row,
    reason,
    priority,
    coalesce(string_agg(distinct nullif(trim(notes), ''), ', ' order by nullif(trim(notes), '')), meaning)
        as note,  -- the check's own, or else its meaning
    advice
from returned
inner join reasons using (reason)
semi join valid_sales using (source_row)
group by source_row, reason, priority, meaning, advice
