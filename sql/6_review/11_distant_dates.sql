-- The days that lie more than a year from the file's other dates, and are few or look scattered.
-- Grain: one row per such day.
with months as (
    select min(first_date) as first_date, max(last_date) as last_date, sum(row_count) as row_count
    from outcome_totals
    where order_month is not null
    group by order_month
),

gaps as (
    select *, first_date > lag(last_date) over (order by first_date) + interval 1 year as follows_gap
    from months
),

stretches as (
    select *, count(*) filter (where follows_gap) over (order by first_date) as stretch from gaps
),

distant as (
    select min(first_date) as first_day, max(last_date) as last_day
    from stretches
    group by stretch
    -- One row, at most a tenth of them, or less than half of them strewn over years at about a day a month.
    qualify (sum(row_count) = 1 and count(*) over () > 1)
        or sum(row_count) * 10 <= sum(sum(row_count)) over ()
        or (
            sum(row_count) * 2 < sum(sum(row_count)) over ()
            and last_day > first_day + interval 2 year and max(last_date - first_date) <= 2
        )
),

-- A spreadsheet that takes 09/03/25 for 25 March 2009 leaves the year where the day should be.
judged as (
    select
        *,
        exists (
            select 1
            from months as other
            where year(other.first_date) <> year(months.first_date)
                and year(other.first_date) % 100 in (day(months.first_date), day(months.last_date))
        ) and last_date - first_date <= 2 as has_year_for_day
    from months
),

scattered as (
    select first_date as first_day, last_date as last_day
    from judged
    where has_year_for_day and first_date + interval 1 year < (
        select min(usual.first_date) from judged as usual where not usual.has_year_for_day
    )
    qualify count(*) over () > 1
)

select distinct unnest(generate_series(first_day, last_day, interval 1 day))::date as order_date  -- the day
from (
    select * from distant
    union all
    select * from scattered
)
