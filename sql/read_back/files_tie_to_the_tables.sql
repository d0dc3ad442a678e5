-- The three data files, read back before they are published, have the rows and the money of the tables.
-- `written_cleaned_sales` and the others are those files as text.
with cleaned as (
    select count(*) as row_count, sum(converted_amount::decimal(18, 4)) as total from written_cleaned_sales
),

ledger as (
    select count(*) as row_count, sum(source_row::bigint) as row_sum from written_reject_ledger
),

summary as (
    select
        sum(if(line like '    "count": %', trim(line[14:], ',')::bigint, null)) as row_count,
        sum(try_cast(trim(line, ' ,') as bigint)) as row_sum
    from written_reject_summary
),

rejected as (
    select sum(source_row) as row_sum from reject_ledger
),

figures as (
    select
        unnest([
            'rows of cleaned_sales.csv', 'total of cleaned_sales.csv', 'rows of reject_ledger.csv',
            'row numbers of reject_ledger.csv', 'counts of reject_summary.json', 'row numbers of reject_summary.json'
        ]) as figure,
        unnest([
            cleaned.row_count, cleaned.total, ledger.row_count, ledger.row_sum, summary.row_count, summary.row_sum
        ]) as written,
        unnest([
            totals.valid_rows, totals.total, totals.rejected_rows, rejected.row_sum, totals.rejected_rows,
            rejected.row_sum
        ]) as expected
    from run_totals as totals
    cross join cleaned
    cross join ledger
    cross join summary
    cross join rejected
)

select figure, money_text(written) as written, money_text(expected) as expected
from figures
where coalesce(written, 0) <> coalesce(expected, 0)
