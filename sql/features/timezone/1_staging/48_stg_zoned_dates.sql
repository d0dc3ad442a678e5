-- The day of each timestamp in the zone of the settings or of its marketplace, if it names its own zone.
-- Grain: one row per sales row with a readable date.
with clocks as (
    select cells.source_row, cells.home_zone, dates.parsed_date, clock_of(cells.order_date) as clock
    from stg_cells as cells
    inner join stg_dates as dates
        on cells.locale = dates.written_locale and at_midnight(cells.order_date) = dates.written_date
    where dates.parsed_date is not null and coalesce(setting('timezone'), cells.home_zone) is not null
)

select
    clocks.source_row,
    day_in_our_zone(clocks.parsed_date, clocks.clock, zones, home := clocks.home_zone)
        as zoned_date,  -- null if the date stands as written
    clocks.home_zone,
    clocks.clock.hour <> '' as has_time,  -- of day
    clocks.clock.zone not in ('', 'uhr', 'h') as names_zone  -- known or not
from clocks
left join zones on clocks.clock.zone = zones.zone_text
