-- A sale's day is the one in the zone of the settings.
-- Amends: stg_parsed_sales
-- Stored as: view
select sales.* replace (coalesce(zoned.zoned_date, sales.order_date) as order_date)
from stg_parsed_sales as sales
left join stg_zoned_dates as zoned using (source_row)
