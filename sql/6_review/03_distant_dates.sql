-- The days of each stretch that is more than a year from all other dates, and holds few of the rows.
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
    -- One row, or at most a tenth of them.
    qualify (sum(row_count) = 1 and count(*) over () > 1) or sum(row_count) * 10 <= sum(sum(row_count)) over ()
)

select unnest(generate_series(first_day, last_day, interval 1 day))::date as order_date  -- the day
from distant
