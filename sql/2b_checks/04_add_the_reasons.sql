-- A workspace's checks come after tieout's, and before the duplicates.
-- Amends: reasons
with duplicate as (
    select priority as last_priority from reasons where reason = 'duplicate_order_id'
)

select * replace (
    if(reason = 'duplicate_order_id', priority + (select count(*) from own_checks), priority)::integer as priority
)
from reasons
union all
select
    last_priority - 1 + place as priority,
    reason,
    coalesce(nullif(meaning, ''), 'The check ' || reason || ' rejects the row.') as meaning,
    'review the rows that the check ' || reason || ' rejects' as advice
from own_checks
cross join duplicate
