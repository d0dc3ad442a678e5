-- What to fix, by the money it would bring into the total.
-- Grain: one row per action.
-- Stable: reason, action, rejected_rows, released_rows, released_total
select
    reason,  -- why its rows are rejected
    action,
    count(*) as rejected_rows,  -- rows rejected for this cause
    count(*) filter (where is_released) as released_rows,  -- of those, failing nothing else
    count(*) filter (where is_released and converted_amount is null)
        as unpriced_rows,  -- of the released, with no converted value yet
    sum(converted_amount) filter (where is_released) as released_total,  -- refunds are negative
    sum(amount) filter (where is_released and reason = 'unsupported_currency' and currency <> '')
        as released_amount,  -- in the currency that lacks a rate
    min(currency) filter (where reason = 'unsupported_currency') as currency,  -- the one that lacks a rate
    min(source_row) as first_row  -- where to start looking
from row_fixes
group by reason, action
order by abs(released_total) desc nulls last, released_rows desc, action asc
