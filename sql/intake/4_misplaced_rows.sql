-- Rows that show that the header is not the one header of all the file's data. Any stops the run.
with above as (
    select
        line,
        list_filter(cells, lambda cell: trim(cell, ' -') <> '') as filled,
        -- Where the columns are known, only the cell under each name counts.
        if(place_of('amount') > 0, [cells[place_of('amount')]], cells) as amounts,
        if(place_of('order_date') > 0, [cells[place_of('order_date')]], cells) as dates
    from above_header
    where file_role() = 'sales'
),

-- A data row nearly always has a digit in its first cells, and needs no further look.
starts as (
    select *, concat(*columns(column_names()[:3])) as _start from records
),

wordy as (
    select _line as line, [unpack(name_key(columns(column_names())))] as names
    from starts
    where if(contains(_start, '0') or contains(_start, '2'), false, regexp_full_match(_start, '\D*'))
),

headers as (
    select line, names, list_transform(column_names(), lambda name: name_key(name)) as own_names
    from wordy
)

select
    line,
    'this looks like a sale, but stands above the header. Move the header to the top' as problem
from above
where len(filled) >= least(len(used_columns()), 4)
    and list_bool_or(list_transform(amounts, lambda cell: regexp_full_match(cell, '\D{0,5}\d[\d.,''’\pZ]*\D{0,5}')))
    and (
        list_bool_or(list_transform(dates, lambda cell: regexp_matches(cell, '\d.*[ /.-].*\d\d|\d{8}')))
        or (place_of('amount') > 0 and (place_of('order_date') = 0 or len(filled) = len(column_names())))
    )
    and (place_of('amount') > 0 or len(filled) * 2 > len(column_names()))
union all
select
    line,
    'this is a second header, with the columns in another order. Give each table a file of its own' as problem
from headers
where len(list_intersect(names, own_names)) >= greatest(2, least(len(own_names), len(used_columns())) - 2)
    and list_bool_or(
        list_transform(names, lambda name, place: name in own_names and name <> own_names[place])  -- noqa: PRS, LT01
    )
order by line
limit 1
