-- Moving a timestamp to its day in the zone of the settings.
-- Needs: zones

-- The day in the zone of the settings, else in the home zone, at that day and time. `zone` is the clock's row of zones.
create macro day_in_our_zone(day, clock, zone, home := null) as
timezone(coalesce(setting('timezone'), home), coalesce(
    timezone('UTC', day + to_minutes(minute_of_day(clock) - coalesce(offset_minutes(clock.zone), zone.minutes))),
    timezone(zone.zone_name, day + to_minutes(minute_of_day(clock)))
))::date;

-- From here on, a further date is moved as the date of a sale is.
create or replace macro day_of(cell, locale) as (
    with given as (
        select parse_date(at_midnight(cell), locale) as written_day, clock_of(cell) as clock
    )

    select coalesce(day_in_our_zone(written_day, clock, zones), written_day)
    from given
    left join zones on given.clock.zone = zones.zone_text
);
