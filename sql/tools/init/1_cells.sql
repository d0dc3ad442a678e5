-- Each different cell of each column, with how often it occurs.
with cells as (
    select
        unnest(this_file('column_names')) as name,
        unnest(range(1, this_file('column_count') + 1)) as place,
        unnest([*columns(this_file('column_names'))]) as written,
        _cell_types
    from written_rows
),

counted as (
    select name, place, written, _cell_types[place] in ('n', 'f') as is_stored, count(*) as row_count
    from cells
    group by all
)

select name, place, clean_cell(written) as cell, is_stored, sum(row_count)::bigint as row_count
from counted
group by all
