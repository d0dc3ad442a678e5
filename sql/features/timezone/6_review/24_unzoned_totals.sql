-- How many dates the time zone could not move, because they name no zone of their own.
-- A bare date among timestamps is no news, so it counts only if nothing at all was moved.
-- Grain: one row.
select
    if(count(zoned_date) = 0, count_if(not names_zone), count_if(has_time and not names_zone))::bigint as row_count,
    string_agg(distinct home_zone, ' and ' order by home_zone) filter (where setting('timezone') is null)
        as home_zones  -- those of the marketplaces, where the settings name none
from stg_zoned_dates
