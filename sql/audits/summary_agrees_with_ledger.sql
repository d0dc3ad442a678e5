-- The summary has each reason once, with the ledger's count, and the ledger has no other reason.
with ledger as (
    select reason, count(*) as row_count, max(source_row) as last_source_row
    from reject_ledger
    group by reason
)

select
    coalesce(summary.reason, ledger.reason, reasons.reason) as reason,
    summary.row_count as summary_rows,
    ledger.row_count as ledger_rows
from reject_summary as summary
full join ledger on summary.reason = ledger.reason
full join reasons on summary.reason = reasons.reason
qualify summary.row_count is distinct from coalesce(ledger.row_count, 0)
    or summary.last_source_row is distinct from ledger.last_source_row
    or reasons.reason is null
    or count(*) over (partition by summary.reason) > 1
