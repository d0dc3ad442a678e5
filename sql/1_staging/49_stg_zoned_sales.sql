-- The sales with each timestamp that names its zone moved to the day in the zone of the settings.
-- Grain: one row per sales row.
-- Only with: timezone
-- Otherwise: stg_parsed_sales
-- Stored as: view
with clocks as (
    select *, clock_of(date_cell) as clock from stg_parsed_sales
),

timed as (
    select
        *,
        order_date + to_minutes(minute_of_day(clock)) as written_time,
        offset_minutes(clock.zone) as own_offset
    from clocks
),

instants as (
    select
        timed.*,
        coalesce(
            timezone('UTC', written_time - to_minutes(coalesce(own_offset, zones.minutes))),
            timezone(zones.zone_name, written_time)
        ) as instant
    from timed
    left join zones on timed.clock.zone = zones.zone_text
)

select
    * exclude (clock, written_time, own_offset, instant) replace (
        coalesce(timezone(setting('timezone'), instant)::date, order_date) as order_date,
        order_date is not null and instant is null and clock.zone not in ('', 'uhr', 'h') as is_zone_unknown
    )
from instants
