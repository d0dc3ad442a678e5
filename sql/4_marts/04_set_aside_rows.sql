-- The rows that are no sale of this run, by a format or a setting.
-- Grain: one row per such sales row.
-- Stable: source_row, order_id, order_date, kind, amount, currency, converted_amount
select
    source_row,
    order_id,
    order_date,
    set_aside as kind,  -- why it is no sale
    amount,  -- in its own currency; a blank cell is zero
    currency,
    converted_amount
from sale_outcomes
where set_aside is not null
order by source_row
