-- One pass over the rows, from which the bridge and the breakdowns are summed.
-- Grain: one row per outcome, month, currency, rate, status and direction.
select
    outcome,
    is_kept,
    bridge_line,
    date_trunc('month', order_date)::date as order_month,  -- its first day
    currency,
    rate_date,
    rate,
    status,
    is_refund,
    count(*) as row_count,  -- sales rows
    count(amount) as readable_rows,  -- of those, with an amount
    count(converted_amount) as priced_rows,  -- of those, with a converted value
    sum(amount) as amount,  -- in the rows' own currency
    sum(converted_amount) as converted_amount,  -- the sum of the rounded rows
    coalesce(sum(to_minor_unit(refunded * rate)), 0) as refunded,  -- taken off these rows, converted
    sum(converted_amount - unrounded_amount) as rounding,  -- what rounding each row added
    min(order_date) as first_date,  -- earliest order
    max(order_date) as last_date  -- latest order
from sale_outcomes
group by all
