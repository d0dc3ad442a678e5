-- The rates with their dates, which have no locale.
-- Grain: one row per rates row, less the days on which no rate was set.
-- Only with: has_rate_dates
-- Otherwise: stg_rate_quotes
with dated as (
    select *, read_date(at_midnight(date_text), null, null) as reading from stg_rate_quotes
)

select * exclude (reading) replace (reading.day as rate_date, reading.has_two_digit_year as has_two_digit_year)
from dated
