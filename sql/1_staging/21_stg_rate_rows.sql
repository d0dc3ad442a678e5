-- The rates file, typed but with its repeats. A rate's date has no locale.
-- Grain: one row per rates row, less the days on which no rate was set.
with filled as (
    select
        source_row,
        file_number,
        upper(clean_cell(or_default(currency, 'rates.defaults.currency'))) as currency,
        clean_cell(or_default(usd_rate, 'rates.defaults.usd_rate')) as rate_text,
        or_default(rate_date, 'rates.defaults.date') as date_text
    from raw_rates
),

dated as (
    select *, read_date(at_midnight(date_text), null, null) as reading
    from filled
    where date_text is null or not is_no_rate(rate_text)
)

select
    source_row,
    file_number,
    currency,  -- in upper case
    rate_text,  -- the rate as written
    parse_rate(rate_text) as usd_rate,  -- dollars for one unit
    date_text,  -- null when the file has no date column
    reading.day as rate_date,  -- the first day on which it holds; null if undated
    reading.has_two_digit_year  -- the century is unsaid
from dated
