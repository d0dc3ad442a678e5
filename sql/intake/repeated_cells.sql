-- The merged cells of a sheet that hold for each of their rows. Money counts only once.
-- A format may take its money from any column, so there only words, dates and times are repeated.
select top_row::integer as top_row, place::integer as place
from merged_cells
where if(
    this_file('format_name') is null,
    place::integer + 1 <> place_of('amount'),
    regexp_matches(text, '[\pL_]{4}|\d[-/:]\d')
)
