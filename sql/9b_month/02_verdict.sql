-- The title of the month, and whether it ties out.
-- Grain: one row.
with days as (
    select
        coalesce(setting('first_day'), min(first_day)) as starts, coalesce(setting('last_day'), max(last_day)) as ends
    from channels
),

results as (
    select
        count_if(result = 'failed') as failed,
        count_if(result = 'differs') as differing,
        count_if(result = 'accepted') as accepted,
        count_if(result = 'proved in part') as partial,
        count_if(result <> 'not tried') as tried,
        count(*) as proof_count
    from proof_results
)

select
    'Tie-out' || coalesce(' for ' || case
        when date_trunc('month', starts) <> date_trunc('month', ends) then starts || ' to ' || ends
        when fact('has_period') and (day(starts) > 1 or ends < last_day(ends)) then starts || ' to ' || ends
        else strftime(starts, '%B %Y')
    end, '') as title,
    failed + differing > 0 or exists (select 1 from gate_results where not is_passed) as is_warning,
    case
        when exists (select 1 from gate_results where not is_passed) then 'This does not tie out.'
        when differing > 0
            then 'This does not quite tie out: there is a difference in ' || counted(differing, 'proof') || '.'
        when tried = 0 then 'This adds up, but these files allow no proof.'
        else 'This ties out'
            || if(partial > 0 or tried < proof_count, ' as far as the files go', '')
            || if(accepted > 0, ', with differences that were accepted.', '.')
            || if(tried < proof_count, ' ' || counted(proof_count - tried, 'proof') || ' could not be tried.', '')
    end as verdict
from days
cross join results
