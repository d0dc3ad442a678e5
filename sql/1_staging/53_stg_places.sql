-- Where each row stands. Notes say so only when there are several sales files.
-- Grain: one row per sales row.
-- Stored as: view
select
    sales.source_row,
    sales.file_number,
    files.file_name || if(files.format = 'csv', ', line ', ', row ') || sales.line as place  -- in words
from raw_sales as sales
left join raw_files as files on sales.file_number = files.file_number
