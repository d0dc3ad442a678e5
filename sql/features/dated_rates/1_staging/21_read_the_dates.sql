-- Each rate's date, which has no locale.
-- Amends: stg_rate_rows
with dated as (
    select *, read_date(at_midnight(date_text), null, null) as reading from stg_rate_rows
)

select * exclude (reading) replace (reading.day as rate_date, reading.has_two_digit_year as has_two_digit_year)
from dated
