-- Gross, refunds and net of the kept rows, by month, by currency and by status.
-- Grain: one row per dimension and value.
with kept as (
    select
        *,
        strftime(order_month, '%Y-%m') as month_name
    from outcome_totals
    where is_kept
)

select
    case
        when grouping(month_name) = 0 then 'month'
        when grouping(currency) = 0 then 'currency'
        else 'status'
    end as dimension,  -- month, currency or status
    coalesce(month_name, currency, status) as value,  -- which one
    sum(row_count)::bigint as row_count,  -- kept rows
    sum(if(is_refund, 0, amount_usd)) as gross_usd,  -- all but refunds
    sum(if(is_refund, amount_usd, 0)) as refunds_usd,  -- zero or negative
    sum(amount_usd) as net_usd  -- gross plus refunds
from kept
group by grouping sets ((month_name), (currency), (status))
order by dimension, value
