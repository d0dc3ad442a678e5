-- The counts of reject_summary.json. Its lists of rows and ids are streamed from the ledger.
-- Grain: one row per reason, even one with no rows.
-- Stable: priority, reason, row_count
with counts as (
    select reason, count(*) as row_count, max(source_row) as last_source_row
    from rejected_sales
    group by reason
)

select
    reasons.priority,
    reasons.reason,  -- its code
    coalesce(counts.row_count, 0) as row_count,  -- rows rejected for this reason
    counts.last_source_row  -- where its lists end
from reasons
left join counts on reasons.reason = counts.reason
order by reasons.priority
