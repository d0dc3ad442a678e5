-- A format's rows, with the further amounts that it gave as text spelled as 1234.5, and null if blank.
with cells as (
    unpivot (select source_row, locale, currency, columns(getvariable('text_money')) from returned)
    on columns(getvariable('text_money')) into name column_name value cell
),

respellings as (
    select
        source_row,
        map(list(column_name), list(respelled(cell, column_name, source_row, locale, currency))) as numbers
    from cells
    where needs_parsing(cell, locale)
    group by source_row
)

select
    columns(lambda name: name <> 'numbers' and name not in getvariable('text_money')),
    coalesce(numbers[alias(columns(getvariable('text_money')))], nullif(columns(getvariable('text_money')), ''))
from returned
left join respellings using (source_row)
