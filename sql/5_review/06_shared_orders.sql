-- Order ids that are kept from exports of different formats, like a shop's and its processor's.
-- Grain: one row per such id.
-- Only with: has_several_formats
-- Otherwise: no_rows
select sales.order_id
from sale_outcomes as sales
inner join raw_files as files on sales.file_number = files.file_number
where sales.is_kept and sales.order_id <> ''
group by sales.order_id
having min(coalesce(files.format_name, '')) <> max(coalesce(files.format_name, ''))
