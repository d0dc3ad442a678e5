-- Every cell of the file. Its shape has 1 for each digit but 0, so that a million numbers are read as a few hundred.
with unnested as (
    select
        source_row,
        unnest(this_file('column_names')) as name,
        unnest(range(1, this_file('column_count') + 1))::smallint as place,
        unnest([*columns(this_file('column_names'))]) as written,
        _cell_types
    from written_rows
)

select
    source_row,
    name,
    clean_cell(written) as cell,
    translate(cell, '23456789', '11111111') as shape,
    coalesce(_cell_types[place] in ('n', 'f'), false) as is_stored
from unnested
