-- Input equals kept plus rejected, in rows, in each currency and in dollars.
-- The input side is summed before validation and dedup; kept and rejected, after them.
with by_currency as (
    select
        currency,
        sum(if(line = 'input', row_count, -row_count)) as rows_missing,
        coalesce(sum(if(line = 'input', amount, -amount)), 0) as amount_missing,
        coalesce(sum(if(line = 'input', amount_usd, -amount_usd)), 0) as usd_missing
    from currency_bridge
    group by currency
),

-- The bridge that the report prints must also be the sum of the rows that are written.
written (line, row_count, amount_usd) as (
    select 'kept', count(*), sum(amount_usd) from cleaned_sales
    union all
    select reason, count(*), sum(amount_usd) from rejected_sales group by reason
    union all
    select 'input', count(*), sum(amount_usd) from stg_sales
)

select 'currency ' || currency as place, rows_missing, usd_missing
from by_currency
where rows_missing <> 0 or amount_missing <> 0 or usd_missing <> 0
union all
select
    'line ' || coalesce(written.line, bridge.line) as place,
    coalesce(written.row_count, 0) - coalesce(bridge.row_count, 0) as rows_missing,
    coalesce(written.amount_usd, 0) - coalesce(bridge.amount_usd, 0) as usd_missing
from written
full join bridge on written.line = bridge.line
where rows_missing <> 0 or usd_missing <> 0
