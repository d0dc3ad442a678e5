-- A file that states its own total must add up to it, which a cut-off download does not.
-- Grain: one row per payout with a stated total.
-- Only with: has_payouts
-- Adds to: gate_results
select
    'stated-total' as gate,
    currency,
    net = stated_total as is_passed,
    'payout ' || payout || ' states ' || currency || ' ' || money_text(stated_total) || ', and its rows sum to '
    || money_text(net) as finding,
    'the file''s own total' as label
from payouts
where stated_total is not null
