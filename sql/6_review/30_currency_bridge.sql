-- Input = kept + rejected + set aside, in each original currency. Refunds are negative.
-- Grain: one row per currency and line with rows.
-- Stable: currency, line, row_count, amount, converted_amount
select
    currency,
    'input' as line,  -- as in bridge
    count(*) as row_count,  -- sales rows
    count(*) - count(amount) as unreadable_rows,  -- of those, with no amount
    count(*) - count(converted_amount) as unpriced_rows,  -- of those, with no converted value
    sum(amount) as amount,  -- in that currency; null if no row has one
    sum(converted_amount) as converted_amount  -- null if no row can be priced
-- Summed before validation and dedup, so that the audit compares two independent sides.
from stg_sales
group by currency
union all
select
    currency,
    bridge_line as line,
    sum(row_count)::bigint as row_count,
    sum(row_count - readable_rows)::bigint as unreadable_rows,
    sum(row_count - priced_rows)::bigint as unpriced_rows,
    sum(amount) as amount,
    sum(converted_amount) as converted_amount
from outcome_totals
group by currency, bridge_line
