-- No cleaned row lacks a value, and no ledger row lacks its note.
with null_counts as (
    unpivot (select count(*) - count(columns(* exclude (amount_usd))) from cleaned_sales)
    on columns(*) into name column_name value row_count
)

select 'cleaned_sales.' || column_name as place, row_count
from null_counts
where row_count > 0
union all
select 'reject_ledger' as place, count(*) as row_count
from reject_ledger
where order_id is null or coalesce(notes, '') = ''
having count(*) > 0
