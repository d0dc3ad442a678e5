-- The columns that could be the money, each with its total as an amount and as a price for one unit.
with numbers as (
    select name, cell, locale, turn, any_value(number) as number
    from readings
    where cell is not null and locale in (select best.locale from best_locales as best)
    group by all
),

candidates as (
    select name, place from profiles where is_number and (fits is null or fits = 'money')
),

listed as (
    select [*columns(this_file('column_names'))] as texts from written_rows
),

-- A row that says Total and has no date would count everything twice.
sales as (
    select texts
    from listed
    where not list_has_any(texts, (select coalesce(list(cell), []) from cells where is_total_word(cell)))
        or regexp_matches(
            texts[list_position(this_file('column_names'), (select roles.name from roles where role = 'order_date'))],
            '\d'
        )
),

written_cells as (
    select
        unnest(this_file('column_names')) as name,
        unnest(texts) as written,
        texts[list_position(this_file('column_names'), (select roles.name from roles where role = 'quantity'))]
            as quantity
    from sales
),

pairs as (
    select name, written, quantity, count(*) as row_count
    from written_cells
    semi join candidates using (name)
    group by all
),

sums as (
    select
        pairs.name,
        numbers.locale,
        numbers.turn,
        sum(to_minor_unit(numbers.number) * pairs.row_count) as total,
        sum(to_minor_unit(line_total(numbers.number::varchar, units.number)) * pairs.row_count) as total_as_price
    from pairs
    inner join numbers on pairs.name = numbers.name and clean_cell(pairs.written) = numbers.cell
    left join numbers as units
        on units.name = (select roles.name from roles where role = 'quantity')
        and clean_cell(pairs.quantity) = units.cell and numbers.locale = units.locale
    group by all
)

select name, total, total_as_price, arg_min(locale, turn) as locale, count(*) over (partition by name) > 1 as is_open
from sums
inner join candidates using (name)
group by name, place, total, total_as_price
order by place, min(turn)
