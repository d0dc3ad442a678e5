-- Input equals kept plus rejected plus set aside, in rows, in each currency and converted.
-- The input side is summed before validation and dedup; the others, after them.
with by_currency as (
    select
        currency,
        sum(if(line = 'input', row_count, -row_count)) as rows_missing,
        coalesce(sum(if(line = 'input', amount, -amount)), 0) as amount_missing,
        coalesce(sum(if(line = 'input', converted_amount, -converted_amount)), 0) as total_missing
    from currency_bridge
    group by currency
),

-- The bridge that the report prints must also be the sum of the rows that are written.
written (line, row_count, converted_amount) as (
    select 'kept', count(*), sum(converted_amount) from cleaned_sales
    union all
    select reason, count(*), sum(converted_amount) from rejected_sales group by reason
    union all
    select 'set_aside: ' || kind, count(*), sum(converted_amount) from set_aside_rows group by kind
    union all
    select 'input', count(*), sum(converted_amount) from stg_sales
)

select 'currency ' || currency as place, rows_missing, total_missing
from by_currency
where rows_missing <> 0 or amount_missing <> 0 or total_missing <> 0
union all
select
    'line ' || coalesce(written.line, bridge.line) as place,
    coalesce(written.row_count, 0) - coalesce(bridge.row_count, 0) as rows_missing,
    coalesce(written.converted_amount, 0) - coalesce(bridge.converted_amount, 0) as total_missing
from written
full join bridge on written.line = bridge.line
where rows_missing <> 0 or total_missing <> 0
