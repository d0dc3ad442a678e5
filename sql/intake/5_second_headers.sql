-- The first row that is a header again, in another order. It stops the run.
-- A data row nearly always has a digit in its first cells, and needs no further look.
with starts as (
    select *, concat(*columns(this_file('column_names')[:3])) as _start from records
),

wordy as (
    select _line as line, [unpack(name_key(columns(this_file('column_names'))))] as names
    from starts
    where if(contains(_start, '0') or contains(_start, '2'), false, regexp_full_match(_start, '\D*'))
),

headers as (
    select line, names, list_transform(this_file('column_names'), lambda name: name_key(name)) as own_names
    from wordy
)

select
    line,
    'this is a second header, with the columns in another order. Give each table a file of its own' as problem
from headers
where len(list_intersect(names, own_names)) >= greatest(2, least(len(own_names), len(this_file('used_columns'))) - 2)
    and list_bool_or(
        list_transform(names, lambda name, place: name in own_names and name <> own_names[place])  -- noqa: PRS, LT01
    )
order by line
limit 1
