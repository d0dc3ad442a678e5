-- The first row above the header that looks like a sale. It stops the run.
with above as (
    select
        line,
        list_filter(cells, lambda cell: trim(cell, ' -') <> '') as filled,
        -- Where the columns are known, only the cell under each name counts.
        if(place_of('amount') > 0, [cells[place_of('amount')]], cells) as amounts,
        if(place_of('order_date') > 0, [cells[place_of('order_date')]], cells) as dates
    from above_header
    where this_file('input') in ('sales', 'books')
)

select
    line,
    'this looks like a sale, but stands above the header. Move the header to the top' as problem
from above
where len(filled) >= least(len(this_file('used_columns')), 4)
    and not list_bool_or(list_transform(filled, lambda cell: ends_with(trim(cell), ':')))  -- a title's label
    and list_bool_or(list_transform(amounts, lambda cell: regexp_full_match(cell, '\D{0,5}\d[\d.,''’\pZ]*\D{0,5}')))
    and (
        list_bool_or(list_transform(dates, lambda cell: regexp_matches(cell, '\d.*[ /.-].*\d\d|\d{8}')))
        or (place_of('amount') > 0 and (place_of('order_date') = 0 or len(filled) = len(this_file('column_names'))))
    )
    and (place_of('amount') > 0 or len(filled) * 2 > len(this_file('column_names')))
order by line
limit 1
