-- A time zone that does not exist. Letters like EST are refused, as they know no summer time.
-- Grain: at most one row.
-- Stored as: guard
select 'the time zone ' || quoted(timezone) || ' is unknown. Name one like America/Toronto, or UTC' as problem
from settings
where lower(timezone) <> 'utc' and lower(timezone) not in (select zone_text from zones where zone_name is not null)
