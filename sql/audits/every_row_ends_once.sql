-- Every input row is in the cleaned rows or in the ledger, once, and no other row is.
with ended as (
    select source_row from cleaned_sales
    union all
    select source_row from reject_ledger
)

-- The input's rows are numbered 1 to n, so n different numbers in that range are all of them.
select
    (select count(*) from raw_sales) as input_rows,
    count(*) as kept_and_rejected_rows,
    count(distinct source_row) as different_rows
from ended
having count(*) <> input_rows
    or count(distinct source_row) <> input_rows
    or min(source_row) < 1
    or max(source_row) > input_rows
