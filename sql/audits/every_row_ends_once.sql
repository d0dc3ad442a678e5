-- Every input row is in the cleaned rows or in the ledger, once, and no other row is.
with entries (source_row, times_in, times_out) as (
    select source_row, 1, 0 from raw_sales
    union all
    select source_row, 0, 1 from cleaned_sales
    union all
    select source_row, 0, 1 from reject_ledger
)

select
    source_row,
    sum(times_out) as times_kept_or_rejected
from entries
group by source_row
having sum(times_in) <> sum(times_out)
