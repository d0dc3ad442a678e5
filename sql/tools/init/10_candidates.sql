-- The columns that could be the money, each with its total as an amount and as a price for one unit.
with units as (
    select source_row, locale, number as quantity
    from numbers
    where name in (select roles.name from roles where is_chosen and role = 'quantity')
),

sums as (
    select
        name,
        locale,
        sum(to_minor_unit(number)) as total,
        sum(to_minor_unit(if(quantity is null, null, line_total(number::varchar, quantity)))) as total_as_price
    from numbers
    left join units using (source_row, locale)
    where source_row not in (select source_row from sale_rows where is_total)
        and name not in (select roles.name from roles where role = 'quantity')
    group by name, locale
)

select name, total, total_as_price, arg_min(locale, turn) as locale, count(*) over (partition by name) > 1 as is_open
from sums
inner join names using (name)
inner join best_locales using (locale)
group by name, place, total, total_as_price
order by place, min(turn)
