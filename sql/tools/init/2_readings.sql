-- What each locale in question makes of the cells that could be dates or numbers.
with tried as (
    select unnest(list) as locale, generate_subscripts(list, 1) as turn
    from (select if(getvariable('locale') is null, common_locales(), [getvariable('locale')]) as list)
),

spelled_dates as (
    select name, at_midnight(cell) as midnight, sum(row_count) as row_count
    from cells
    where strlen(cell) < 60 and regexp_matches(cell, '\d\D{1,12}\d\d|^\d{8}(\D|$)')
    group by all
),

-- Most columns of text have a few cells with digits, which are not worth reading.
numeric as (
    select name, cell, is_stored, row_count
    from cells
    where cell <> ''
    qualify sum(if(regexp_full_match(cell, '\D{0,6}\d[\d.,''’\pZ]*\D{0,6}'), row_count, 0)) over (partition by name) * 2
        > sum(row_count) over (partition by name)
)

select name, locale, turn, row_count, null as cell, parse_date(midnight, locale) as day, null as number
from spelled_dates
cross join tried
union all
select
    name, locale, turn, row_count, cell, null as day,
    parse_amount(cell, if(is_stored, 'ISO', locale), getvariable('currency')) as number
from numeric
cross join tried
