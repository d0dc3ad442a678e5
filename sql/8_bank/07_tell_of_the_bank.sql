-- The proof of the bank is tried if the statement has or covers any payout.
-- Amends: proofs
with results as (
    select
        result,
        counted(count(*), 'payout') || case result
            when 'arrived' then ' arrived' when 'missing' then ' did not arrive' else ' could not be looked for'
        end as words
    from bank_matches
    group by result
),

bank as (
    select
        coalesce(bool_or(result <> 'not_covered'), false) as has_covered,
        coalesce(bool_or(result = 'not_covered'), false) as has_uncovered,
        coalesce(string_agg(words, ', and ' order by result), 'The period has no payout') || '.' || if(
            has_uncovered,
            coalesce((select ' The statement runs from ' || min(day) || ' to ' || max(day) || '.' from stg_bank), '')
            || ' It must run a week past a payout.',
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
