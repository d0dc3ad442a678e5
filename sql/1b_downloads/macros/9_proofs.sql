-- How a proof fails.
-- Needs: run_facts

-- A row of gates, as in `select unnest(failed_proof('payout', currency, payout_id, 'it differs', 'Ask why'))`.
create macro failed_proof(proof, code, subject, what_differs, what_to_do) as {
    'gate': proof,
    'currency': code::varchar,
    'is_passed': false,
    'finding': what_differs,
    'label': replace(proof, '-', ' '),
    'name': subject,
    'cure': what_to_do
};

-- An amount as a finding words it.
create macro in_words(amount, code) as money_text(amount) || ' ' || code;

-- A payout is accepted under its id, or under its day if it has none.
create macro payout_name(payout_id) as split_part(payout_id, ' id ', -1);

-- Like 1 row, or 1,200 rows.
create macro counted(number, noun) as format('{:,}', number::bigint) || ' ' || noun || if(number = 1, '', 's');
