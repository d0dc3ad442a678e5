-- Pairing equal amounts in order of time, in a time that grows no faster than the rows.
-- Needs: run_facts

-- Seconds since midnight in a date cell; null if it has no time.
create macro moment_of(cell) as
60 * minute_of_day(clock_of(cell)) + coalesce(try_cast(regexp_extract(cell, ':\d\d:(\d\d)', 1) as integer), 0);

-- Both tables have item, pair_key, day and moment. Each seeker in turn takes the earliest free offer with its key,
-- from so many days before it to so many after. The offers of a key are numbered, so that a day's seekers take a range.
create macro paired_in_turn(seekers, offers, days_before, days_after) as table
with numbered_offers as (
    select item as offer, pair_key, day, row_number() over (partition by pair_key order by day, moment, item) as place
    from query_table(offers)
),

numbered_seekers as (
    select item as seeker, pair_key, day, row_number() over (partition by pair_key, day order by moment, item) as turn
    from query_table(seekers)
),

offers_by_day as (
    select pair_key, day, max(place) as places from numbered_offers group by pair_key, day
),

reaches as (
    select wanted.pair_key, wanted.day, [coalesce(stale.places, 0), near.places, wanted.turns] as reach
    from (select pair_key, day, count(*) as turns from numbered_seekers group by pair_key, day) as wanted
    asof join offers_by_day as near on wanted.pair_key = near.pair_key and wanted.day + days_after >= near.day
    asof left join offers_by_day as stale on wanted.pair_key = stale.pair_key and wanted.day - days_before > stale.day
),

-- A reach is the last offer that is too early, the last that is not too late, and the number of seekers.
-- `used` has the last offer that is gone before each day.
walks as (
    select
        pair_key,
        list(day order by day) as days,
        list(reach order by day) as steps,
        list_reduce(steps, lambda gone, step: list_append(  -- noqa: PRS, LT01
            gone, least(step[2], greatest(gone[-1], step[1]) + step[3])
        ), [0::bigint]) as used
    from reaches
    group by pair_key
),

ranges as (
    select pair_key, unnest(days) as day, unnest(steps) as reach, unnest(used[:-2]) as gone from walks
)

select seeker, offer
from numbered_seekers
inner join ranges using (pair_key, day)
inner join numbered_offers
    on ranges.pair_key = numbered_offers.pair_key and greatest(gone, reach[1]) + turn = numbered_offers.place
where numbered_offers.place <= reach[2];
