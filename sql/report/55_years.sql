-- Assumptions: years
-- Every year in these files has two digits. 00 to 68 are read as 2000 to 2068, and 69 to 99 as 1969 to 1999.
select file_name as "File", row_count as "Rows", first_day::varchar as "From", last_day::varchar as "To"
from short_year_files
inner join raw_files using (file_number)
order by file_number
