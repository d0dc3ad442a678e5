-- Rows of the dictionary and the rates file whose shape suggests lost or shifted cells.
-- Grain: one row per such lookup row.
with lookup_rows as (
    select file_number, source_row, field_count, has_line_break from raw_customers
    union all
    select file_number, source_row, field_count, has_line_break from raw_rates
)

select
    files.file_name,
    lookup_rows.source_row,
    if(lookup_rows.has_line_break, 'line_break', 'uneven_row') as flag  -- as in flags
from lookup_rows
left join raw_files as files on lookup_rows.file_number = files.file_number
left join uneven_field_counts as uneven
    on lookup_rows.file_number = uneven.file_number and lookup_rows.field_count = uneven.field_count
where lookup_rows.has_line_break or uneven.field_count is not null
order by files.file_name, lookup_rows.source_row
