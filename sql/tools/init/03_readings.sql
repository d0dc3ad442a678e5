-- What each locale in question makes of the cells that could be dates, and of the shapes that could be numbers.
with tried as (
    select unnest(list) as locale, generate_subscripts(list, 1) as turn
    from (
        select if(getvariable('locale') is null, common_locales() || [year_first_locale()], [getvariable('locale')])
            as list
    )
),

-- A few examples show which columns are worth reading whole.
examples as (
    select name, lowest
    from shapes
    where strlen(shape) < 60 and regexp_matches(shape, '\d\D{1,12}\d\d|^\d{8}(\D|$)')
    qualify row_number() over (partition by name order by row_count desc, shape asc) <= 12
),

dated as (
    select name
    from examples
    cross join tried
    group by name
    having count(distinct lowest) filter (where parse_date(lowest, locale) is not null) * 3 >= count(distinct lowest)
),

spelled_dates as (
    select name, at_midnight(cell) as spelling, count(*) as row_count
    from cells
    where name in (select dated.name from dated) and cell <> '' and strlen(cell) < 60
    group by all
),

-- Most columns of text have a few cells with digits, which are not worth reading.
numeric as (
    select name, shape, is_stored, row_count
    from shapes
    window same_column as (partition by name)
    qualify sum(if(regexp_full_match(shape, '\D{0,6}\d[\d.,''’\pZ]*\D{0,6}'), row_count, 0)) over same_column * 2
        > sum(row_count) over same_column
),

numbers as (
    select *, parse_amount(shape, if(is_stored, 'ISO', locale), getvariable('currency')) as number
    from (select distinct shape, is_stored from numeric)
    cross join tried
)

select
    name, locale, turn, row_count, spelling, null as is_stored, parse_date(spelling, locale) as day, null as number
from spelled_dates
cross join tried
union all
select name, locale, turn, row_count, shape as spelling, is_stored, null as day, number
from numeric
inner join numbers using (shape, is_stored)
