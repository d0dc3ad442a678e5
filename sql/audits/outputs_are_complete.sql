-- No cleaned row lacks a value, and no ledger row lacks its note.
select source_row, 'cleaned_sales' as output
from cleaned_sales
where order_id is null or order_date is null or customer_id is null or customer_name is null
    or sku is null or quantity is null or amount_usd is null or status is null
union all
select source_row, 'reject_ledger' as output
from reject_ledger
where order_id is null or coalesce(notes, '') = ''
