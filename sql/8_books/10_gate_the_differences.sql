-- The gate of --max-difference, for each original currency.
-- Amends: gates
with gate as (
    select trim(value[1])::decimal(38, 18) as allowed from raw_settings where name = 'gates.max_difference'
)

select * from gates
union all
select
    'max-difference' as gate,
    currency,
    unmatched_amount <= allowed as is_passed,
    'allowed unmatched differences of ' || currency || ' ' || money_text(allowed) || ', found '
    || money_text(unmatched_amount) as finding,
    '--max-difference' as label,
    null as name,
    null as cure
from match_totals
cross join gate
