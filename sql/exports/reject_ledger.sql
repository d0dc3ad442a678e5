-- The fields of reject_ledger.csv, ready to be joined by commas.
-- It has no join, because only a plain scan is sure to keep the table's order.
select
    csv_text(ledger.order_id) as order_id,
    ledger.reason,
    ledger.source_row,
    csv_text(ledger.notes) as notes
from reject_ledger as ledger
