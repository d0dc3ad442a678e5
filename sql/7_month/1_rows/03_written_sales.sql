-- The sales as the processor counted them.
-- Grain: one row per sales row.
-- Stored as: view
select
    *,
    amount as written_amount,  -- this and the next two are the same, unless a correction has changed them
    currency as written_currency,
    order_date as written_date
from sale_outcomes
