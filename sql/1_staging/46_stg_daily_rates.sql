-- The rate that holds on each order date: the latest on or before it, if that is fresh enough.
-- Grain: one row per currency with a rate and order date, the unreadable date included.
with currencies as (
    select distinct currency
    from stg_rates
    where currency in (select currency from stg_amount_marks)
),

order_dates as (
    -- A time zone can move a row by up to two days.
    select distinct parsed_date + unnest(if(setting('timezone') is null, [0], [-2, -1, 0, 1, 2])) as order_date
    from stg_dates
),

wanted as (
    select currencies.currency, order_dates.order_date
    from currencies
    cross join order_dates
),

dated_rates as (
    select * from stg_rates where rate_date is not null
)

select
    wanted.currency,
    wanted.order_date,  -- null for rows whose date is unreadable
    dated.rate_date,  -- of the latest dated rate, fresh or not
    case
        when wanted.order_date - dated.rate_date <= setting('max_rate_age_days') then dated.rate
        else undated.rate
    end as rate,  -- what one unit is worth; null if no rate holds
    coalesce(dated.rate, undated.rate) as latest_rate,  -- fresh or not
    short_rate(latest_rate) as rate_in_64_bits,  -- the same rate where it fits, for quicker rounding
    wanted.currency <> setting('currency') and (
        coalesce(latest_rate * books.lowest > usual.highest or latest_rate * books.highest < usual.lowest, false)
        or (latest_rate = 1 and not coalesce(usual.at_par_with = books.at_par_with, false))
    ) as is_rate_odd  -- far from its usual size, or 1 with no peg to explain it
from wanted
left join usual_rates as books on books.currency = setting('currency')
left join usual_rates as usual on wanted.currency = usual.currency
asof left join dated_rates as dated
    on wanted.currency = dated.currency and wanted.order_date >= dated.rate_date
left join stg_rates as undated on wanted.currency = undated.currency and undated.rate_date is null
