-- The locales that read the most: of the date and the money first, then of the other dates and numbers.
-- Those that read the date and the money alike count as one, so more than one row means that the file leaves it open.
with marked as (
    select
        *,
        day is not null or number is not null as is_read,
        name in (select roles.name from roles where role in ('order_date', 'money', 'quantity')) as is_vital
    from readings
    inner join profiles using (name)
),

scored as (
    select
        locale,
        turn,
        sum(row_count) filter (where is_read and is_vital) as vital_cells,
        sum(row_count) filter (where is_read and (is_date or is_number)) as all_cells,
        sum(hash(name, cell, day, number, row_count)) filter (
            where is_vital or (is_number and fits is null and 'money' not in (select role from roles))
        ) as fingerprint
    from marked
    group by locale, turn
    qualify rank() over (order by vital_cells desc nulls last, all_cells desc nulls last) = 1
)

select arg_min(locale, turn) as locale, min(turn) as turn
from scored
group by fingerprint
order by turn
