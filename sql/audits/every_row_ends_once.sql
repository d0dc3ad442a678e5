-- Every input row is kept, in the ledger or set aside, once, and no other row is.
with ended as (
    select source_row from cleaned_sales
    union all
    select source_row from reject_ledger
    union all
    select source_row from set_aside_rows
),

-- Grouped, because that spills to disk where count(distinct) does not.
by_row as (
    select source_row, count(*) as times from ended group by source_row
),

-- The input's rows are numbered 1 to n, so n different numbers in that range are all of them.
counts as (
    select
        (select sum(data_rows) from raw_files where input = 'sales') as input_rows,
        coalesce(sum(times), 0) as kept_and_rejected_rows,
        count(*) as different_rows,
        min(source_row) as first_row,
        max(source_row) as last_row
    from by_row
)

select *
from counts
where kept_and_rejected_rows <> input_rows or different_rows <> input_rows
    or first_row < 1 or last_row > input_rows
