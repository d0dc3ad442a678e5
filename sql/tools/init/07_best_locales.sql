-- The locales that read the most: of the date and the money first, then of the other dates and numbers.
-- Those that read the date and the money alike count as one, so more than one row means that the file leaves it open.
with marked as (
    select
        *,
        day is not null or number is not null as is_read,
        name in (select roles.name from roles where is_chosen and role in ('order_date', 'money', 'quantity'))
        or starts_with(getvariable('discount'), name || '=') is true as is_vital
    from readings
    inner join profiles using (name)
),

scored as (
    select
        locale,
        turn,
        coalesce(sum(row_count) filter (where number is not null and is_vital), 0) as vital_numbers,
        coalesce(sum(row_count) filter (where is_read and is_vital), 0) as vital_cells,
        sum(row_count) filter (where is_read and (is_date or is_number)) as all_cells,
        max(day) filter (where is_vital) - min(day) filter (where is_vital) as days_spanned,
        sum(hash(name, spelling, day, number, row_count)) filter (
            where is_vital or (is_number and fits is null and 'money' not in (select roles.role from roles))
        ) as fingerprint
    from marked
    group by locale, turn
),

best as (
    select *
    from scored
    qualify rank() over (order by vital_cells desc, all_cells desc nulls last) = 1
),

-- If some dates can only be day first and others only month first, the majority proves nothing.
dissenting as (
    select locale
    from marked
    where day is not null and is_vital and locale <> 'ko_KR'
        and spelling not in (
            select known.spelling from marked as known semi join best using (locale) where known.day is not null
        )
),

open as (
    select locale, turn, fingerprint
    from best
    -- Nearly any date with a short year can be read year first. That is likely only if it draws them together.
    qualify locale <> 'ko_KR' or count(*) over () = 1
        or days_spanned + 366 < min(days_spanned) filter (where locale <> 'ko_KR') over ()
    union all
    select locale, turn + 10 as turn, fingerprint
    from scored
    semi join dissenting using (locale)
    where vital_numbers >= (select min(best.vital_numbers) from best)
)

select arg_min(locale, turn) as locale, min(turn) as turn
from open
group by fingerprint
order by turn
