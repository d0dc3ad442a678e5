-- Each proof of the month with its result, once the gates have been settled.
-- Grain: one row per proof.
with settled as (
    select
        case
            when gate in ('row-sum', 'unreadable-row', 'unknown-kind', 'refund-day') then 'rows'
            when gate like '%order%' or gate = 'counted-twice' then 'orders'
            when gate in ('payout', 'stated-total') then 'payouts'
            when gate in ('missing-rows', 'stale-download', 'opening-balance') then 'balance'
            when gate = 'bank' then 'bank'
            when gate = 'max-difference' then 'books'
        end as proof,
        bool_and(is_passed) as are_passed,
        count(accepted_because) > 0 as has_accepted
    from gate_results
    group by proof
)

select
    proof_number,
    proof,
    title,
    case
        when not are_passed then 'failed'
        when has_accepted then 'accepted'
        when is_open then 'differs'
        when is_tried then if(is_partial, 'proved in part', 'proved')
        else 'not tried'
    end as result,  -- failed, accepted, differs, proved, proved in part or not tried
    case
        when result = 'failed' then 'The failed gate says why.'
        when is_tried or is_open or result = 'not tried' then detail
        else ''
    end as detail
from proofs
left join settled using (proof)
order by proof_number
