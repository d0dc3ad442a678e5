-- The locales that read the most: of the date and the money first, then of the other dates and numbers.
-- Those that read the date and the money alike count as one, so more than one row means that the file leaves it open.
with marked as (
    select
        *,
        day is not null or number is not null as is_read,
        name in (select roles.name from roles where is_chosen and role in ('order_date', 'money', 'quantity'))
        or starts_with(getvariable('discount'), name || '=') is true as is_vital,
        is_number and fits is null and 'money' not in (select roles.role from roles) as may_be_the_money
    from readings
    inner join profiles using (name)
),

scored as (
    select
        locale,
        turn,
        locale = year_first_locale() as is_year_first,
        coalesce(sum(row_count) filter (where number is not null and is_vital), 0) as vital_numbers,
        coalesce(sum(row_count) filter (where is_read and is_vital), 0) as vital_cells,
        sum(row_count) filter (where is_read and (is_date or is_number)) as all_cells,
        max(day) filter (where is_vital) - min(day) filter (where is_vital) as days_spanned,
        -- The same for two locales that read those cells alike.
        sum(hash(name, spelling, day, number, row_count)) filter (where is_vital or may_be_the_money) as fingerprint
    from marked
    group by locale, turn
),

best as (
    select *
    from scored
    qualify rank() over (order by vital_cells desc, all_cells desc nulls last) = 1
),

-- Nearly any date with a short year can be read year first. That is likely only if it draws them together.
likely as (
    select locale, turn, fingerprint
    from best
    qualify not is_year_first or count(*) over () = 1
        or days_spanned + 366 < min(days_spanned) filter (where not is_year_first) over ()
),

dates_read_by_the_best as (
    select spelling from marked semi join best using (locale) where day is not null
),

-- If some dates can only be day first and others only month first, the majority proves nothing.
dissenting as (
    select locale, turn + 10 as turn, fingerprint  -- they are offered after the best
    from scored
    where not is_year_first and vital_numbers >= (select min(best.vital_numbers) from best) and locale in (
        select marked.locale
        from marked
        anti join dates_read_by_the_best using (spelling)
        where day is not null and is_vital
    )
)

select arg_min(locale, turn) as locale, min(turn) as turn
from (
    select * from likely
    union all
    select * from dissenting
)
group by fingerprint
order by turn
