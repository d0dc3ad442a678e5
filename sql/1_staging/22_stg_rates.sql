-- The rates with their identical repeats collapsed. A dollar is a dollar on every day.
-- Grain: one row per currency and date.
select
    currency,
    rate_date,
    usd_rate
from stg_rate_rows
where currency <> 'USD'
union
select
    'USD' as currency,
    null as rate_date,
    1 as usd_rate
