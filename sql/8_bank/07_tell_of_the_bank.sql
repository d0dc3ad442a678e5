-- The proof of the bank is tried if the statement has or covers any payout.
-- Amends: proofs
with results as (
    select
        result,
        counted(count(*), 'payout') || case result
            when 'arrived' then ' arrived' when 'missing' then ' did not arrive' else ' could not be looked for'
        end as words,
        bool_or(is_part) as has_part,
        bool_or(not is_part) as has_whole
    from bank_matches
    group by result
),

bank as (
    select
        coalesce(bool_or(result <> 'not_covered'), false) as has_covered,
        coalesce(bool_or(result = 'not_covered'), false) as has_uncovered,
        coalesce(string_agg(words, ', and ' order by result), 'The period has no payout') || '.' || if(
            bool_or(result = 'not_covered' and has_whole),
            coalesce((select ' The statement runs from ' || min(day) || ' to ' || max(day) || '.' from stg_bank), '')
            || ' Run this period again with one that goes a week past each payout, as no later period looks for them.',
            ''
        ) || if(
            bool_or(result = 'not_covered' and has_part),
            ' A payout may have rows from before the files. Last month''s download would show its whole amount.',
            ''
        ) as words
    from results
)

select
    proofs.* replace (
        is_tried or (proof = 'bank' and has_covered) as is_tried,
        is_partial or (proof = 'bank' and has_uncovered) as is_partial,
        if(proof = 'bank', words, detail) as detail
    )
from proofs
cross join bank
