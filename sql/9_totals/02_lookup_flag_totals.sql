-- The flags of the dictionary and the rates file.
-- Grain: one row per file and flag.
select
    file_name,
    flag,
    count(*) as row_count,  -- rows with this flag
    min(source_row) as first_row  -- where to start looking
from flagged_lookup_rows
group by file_name, flag
order by file_name, flag
