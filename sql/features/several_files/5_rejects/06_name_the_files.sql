-- A note gives its row's file and line, and those of the row that it repeats.
-- Amends: rejected_cells
-- Stored as: view
with places as (
    select sales.source_row, ' (' || place_in_file(files, sales.row_facts.file_line) || ')' as in_file
    from raw_sales as sales
    inner join raw_files as files on sales.row_facts.file_number = files.file_number
    where sales.source_row in (select unnest([source_row, kept_row]) from rejected_sales)
)

select rejected.* replace (own.in_file as in_file, coalesce(kept.in_file, '') as kept_in_file)
from rejected_cells as rejected
left join places as own on rejected.source_row = own.source_row
left join places as kept on rejected.kept_row = kept.source_row
