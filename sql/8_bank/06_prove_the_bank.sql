-- A payout must reach the bank, if the statement covers its days.
-- Amends: gates
select * from gates
union all
select unnest(failed_proof(
    'bank', currency, payout_name(payout_id),
    'payout ' || payout || ' of ' || title || ', ' || in_words(amount, currency) || ' on ' || payout_date
    || ', is not on the bank statement in the week after',
    'Look for a line of about that amount, and post any bank fee yourself. If it went to another account, '
    || 'give its statement too'
))
from bank_matches
inner join channels using (channel)
where result = 'missing'
