-- Gross, refunds and net of the kept rows, by month, by currency and by status.
-- Grain: one row per dimension and value.
-- Stable: dimension, value, row_count, gross, refunds, net
with kept as (
    select
        *,
        strftime(order_month, '%Y-%m') as month_name
    from outcome_totals
    where is_kept
),

sums as (
    select
        case
            when grouping(month_name) = 0 then 'month'
            when grouping(currency) = 0 then 'currency'
            else 'status'
        end as dimension,
        coalesce(month_name, currency, status) as value,
        sum(row_count)::bigint as row_count,
        sum(if(is_refund, converted_amount, -refunded)) as refunds,
        sum(converted_amount) as net
    from kept
    group by grouping sets ((month_name), (currency), (status))
)

select
    dimension,  -- month, currency, status, or a column of report.total_by
    value,  -- which one
    row_count,  -- kept rows
    net - refunds as gross,  -- before refunds
    refunds,  -- refund rows, and what was refunded on other rows
    net,  -- gross plus refunds
    gross - refunds as size  -- sales and refunds without their signs, to sort by
from sums
order by dimension, value
