-- Pairs two runs on different inputs, whatever the row numbers: first the rows that are written
-- alike, then what is left by duplicate key, a kept row with a kept row where there are both.
with sides as (
    select 'old' as side, entry, source_row, cells, duplicate_key, outcome
    from old_side inner join old_facts using (entry)
    union all
    select 'new' as side, entry, source_row, cells, duplicate_key, outcome
    from new_side inner join new_facts using (entry)
),

copies as (
    select
        *,
        row_number() over (partition by side, cells order by entry) as copy
    from sides
),

alike as (
    select
        min(entry) filter (where side = 'old') as old_entry,
        min(entry) filter (where side = 'new') as new_entry
    from copies
    group by cells, copy
    having count(*) = 2
),

leftovers as (
    select
        *,
        row_number() over (partition by side, duplicate_key order by outcome <> 'kept', entry) as turn
    from sides
    where (side = 'old' and entry not in (select old_entry from alike))
        or (side = 'new' and entry not in (select new_entry from alike))
)

select old_entry, new_entry
from alike
union all
select
    min(entry) filter (where side = 'old') as old_entry,
    min(entry) filter (where side = 'new') as new_entry
from leftovers
group by duplicate_key, turn
