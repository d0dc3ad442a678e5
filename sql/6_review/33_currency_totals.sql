-- The bridge in each original currency, with all reasons and all kinds taken together.
-- Grain: one row per currency.
select
    currency,
    sum(row_count)::bigint as row_count,  -- sales rows
    sum(amount) as input,  -- this and the next three are in that currency, and null if no row has an amount
    sum(amount) filter (where outcome = 'kept') as kept,
    sum(amount) filter (where outcome = 'rejected') as rejected,
    sum(amount) filter (where outcome = 'set_aside') as set_aside,
    abs(sum(converted_amount)) as size  -- to sort by
from outcome_totals
group by currency
