-- The rate that holds on each order date: the latest on or before it, if that is fresh enough.
-- Grain: one row per currency with a rate and order date, the unreadable date included.
with currencies as (
    select distinct currency
    from stg_rates
    where currency in (select currency from stg_amount_marks)
),

order_dates as (
    select distinct parsed_date as order_date from stg_dates
),

wanted as (
    select currency, order_date from currencies cross join order_dates
),

dated_rates as (
    select * from stg_rates where rate_date is not null
)

select
    wanted.currency,
    wanted.order_date,  -- null for rows whose date is unreadable
    dated.rate_date,  -- of the latest dated rate, fresh or not
    rate_at_age(wanted.order_date - dated.rate_date, dated.rate, undated.rate)
        as rate,  -- what one unit is worth; null if no rate holds
    short_rate(coalesce(dated.rate, undated.rate)) as rate_in_64_bits  -- the same where it fits, for speed
from wanted
asof left join dated_rates as dated
    on wanted.currency = dated.currency and wanted.order_date >= dated.rate_date
left join stg_rates as undated on wanted.currency = undated.currency and undated.rate_date is null
