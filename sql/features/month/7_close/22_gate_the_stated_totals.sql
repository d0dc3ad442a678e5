-- A file that states its own total must add up to it, which a cut-off download does not.
-- Amends: gate_results
select * from gate_results
union all
select
    'stated-total' as gate,
    currency,
    net = stated_total as is_passed,
    'payout ' || payout || ' states ' || currency || ' ' || money_text(stated_total) || ', and its rows sum to '
    || money_text(net) as finding,
    'the file''s own total' as label
from payouts
where is_gate
