-- The counts of reject_summary.json. Its lists of rows and ids are streamed from the ledger.
-- Grain: one row per reason, even one with no rows.
select
    reasons.priority,
    reasons.reason,
    count(rejected.source_row) as row_count,  -- rows rejected for this reason
    max(rejected.source_row) as last_source_row  -- where its lists end
from reasons
left join rejected_sales as rejected on reasons.reason = rejected.reason
group by reasons.priority, reasons.reason
order by reasons.priority
