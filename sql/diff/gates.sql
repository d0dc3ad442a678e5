-- The gates that pass on one side and fail, or are missing, on the other.
with sides as (
    select true as is_old, gate, upper(currency) as currency, is_passed, finding from old.gate_results
    union all
    select false as is_old, gate, upper(currency) as currency, is_passed, finding from new.gate_results
)

select
    gate,
    coalesce(min(if(is_passed, 'passed', 'failed')) filter (where is_old), 'absent') as before,
    coalesce(min(if(is_passed, 'passed', 'failed')) filter (where not is_old), 'absent') as after,
    -- Only these gates are known to word their finding from figures, an id and a currency code.
    case
        when
            gate in ('expect-rows', 'expect-total', 'max-reject-rate', 'max-difference', 'stated-total')
            and regexp_full_match(coalesce(currency, ''), '[A-Z]{0,3}')
            then arg_min(finding, (is_passed, is_old, finding))
        else 'see the report'
    end as finding
from sides
group by gate, currency
having before <> after
order by gate, currency
