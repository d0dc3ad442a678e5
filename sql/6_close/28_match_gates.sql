-- The gate of --max-difference.
-- Grain: one row per original currency, if the gate is asked for.
-- Only with: has_books
-- Adds to: gate_results
select
    gates.gate,
    totals.currency,
    totals.unmatched_amount <= gates.expected as is_passed,
    'allowed unmatched differences of ' || totals.currency || ' ' || money_text(gates.expected) || ', found '
    || money_text(totals.unmatched_amount) as finding,
    '--' || gates.gate as label
from raw_gates as gates
cross join match_totals as totals
where gates.gate = 'max-difference'
