-- One pass over the rows, from which the bridge and the breakdowns are summed.
-- Grain: one row per outcome, month, currency, rate, status and direction.
select
    outcome,
    is_kept,
    bridge_line,
    date_trunc('month', order_date)::date as order_month,  -- its first day
    currency,
    rate_date,
    usd_rate,
    status,
    is_refund,
    count(*) as row_count,  -- sales rows
    count(amount) as readable_rows,  -- of those, with an amount
    count(amount_usd) as priced_rows,  -- of those, with a value in dollars
    sum(amount) as amount,  -- in the rows' own currency
    sum(amount_usd) as amount_usd,  -- the sum of the rounded rows
    sum(amount_usd - unrounded_usd) as rounding_usd,  -- what rounding each row added
    min(order_date) as first_date,  -- earliest order
    max(order_date) as last_date  -- latest order
from sale_outcomes
group by all
