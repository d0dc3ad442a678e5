-- A payout must equal its rows, unless it began before the files.
-- Amends: gates
select * from gates
union all
select unnest(failed_proof(
    if(is_whole, 'stated-total', 'payout'), currency, payout_name(payout_id),
    'payout ' || payout_id || ' states ' || currency || ' ' || money_text(stated_total) || if(
        row_count = 0,
        ', and no row belongs to it',
        ', and its rows sum to ' || money_text(rows_net) || ', which is ' || money_text(abs(difference)) || ' apart'
    ),
    'Rows are missing or changed, so download the days before it again'
))
from payout_differences
where touches_period and not is_early
union all
select
    'stated-total' as gate,
    currency,
    true as is_passed,
    'payout ' || payout || ' states ' || currency || ' ' || money_text(stated_total) || ', and its rows sum to '
    || money_text(net) as finding,
    'stated total' as label,
    null as name,
    null as cure
from payouts
where is_whole and touches_period and net = stated_total
