-- The rejected rows as reject_ledger.csv lists them, in input order.
-- Grain: one row per rejected sales row.
select
    order_id,
    reason,
    source_row,
    concat_ws(
        '; ',
        note_part('missing_amount', reason, amount_problem),
        note_part('unsupported_currency', reason, currency_problem),
        note_part('invalid_quantity', reason, quantity_problem),
        note_part('inactive_customer', reason, inactive_problem),
        note_part('unknown_customer', reason, unknown_problem),
        note_part('invalid_date', reason, date_problem),
        note_part('duplicate_order_id', reason, duplicate_problem)
    ) as notes  -- the value, what is wrong with it, then every other failed check
from reject_problems
order by source_row
