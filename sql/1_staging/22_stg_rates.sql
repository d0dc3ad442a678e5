-- Each rate in the books' currency. That currency is worth 1 on every day.
-- Grain: one row per currency and date.
select distinct
    currency,
    rate_date,
    base_amount as rate,  -- what one unit is worth
    null::varchar as source  -- the file's rates behind it; null if it stands there just so
from stg_rate_rows
where currency <> setting('currency')
union all
select setting('currency') as currency, null as rate_date, 1 as rate, null as source
