-- Every input row is kept, in the ledger or set aside, once, and no other row is.
-- The input's rows are numbered 1 to n. Sums of their 64-bit hashes compare the two sets in no memory.
with ended as (
    select source_row from cleaned_sales
    union all
    select source_row from reject_ledger
    union all
    select source_row from set_aside_rows
),

input as (
    select count(*) as input_rows, sum(hash(source_row)) as checksum
    from generate_series(1, fact('row_count')) as numbers (source_row)
),

output as (
    select count(*) as ended_rows, sum(hash(source_row::bigint)) as checksum from ended
)

select input_rows, ended_rows
from input
cross join output
where input_rows <> ended_rows or input.checksum <> output.checksum
