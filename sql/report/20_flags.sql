-- Check before signing
-- A flag marks a row that is worth a second look, and changes no figure. The money at stake is added up without signs.
select
    meaning || ' (' || flag || ')' as "What to check",
    row_count as "Rows",
    kept_rows as "Of those, kept",
    at_stake as "¤ at stake",
    nullif(unpriced_rows, 0) as "Of unknown value",
    array_to_string(largest_rows, ', ') as "Largest"
from flag_totals
order by at_stake desc nulls last, flag asc
