-- The workbook's Rejects sheet: the ledger, with each row's cells as written.
select
    ledger.source_row,
    ledger.reason,
    rejected.converted_amount,
    written.order_id,
    written.order_date,
    written.locale,
    written.customer_id,
    written.sku,
    written.quantity,
    written.amount,
    written.currency,
    written.status,
    ledger.notes
from reject_ledger as ledger
left join rejected_sales as rejected on ledger.source_row = rejected.source_row
left join raw_sales as written on ledger.source_row = written.source_row
order by ledger.source_row
