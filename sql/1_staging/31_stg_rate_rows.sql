-- The rates file, typed but with its repeats.
-- Grain: one row per rates row.
select
    written.source_row,
    upper(clean_cell(written.currency, defaults.rate_currency)) as currency,  -- in upper case
    clean_cell(written.usd_rate, defaults.rate_value) as rate_text,  -- the rate as written
    parse_rate(rate_text) as usd_rate,  -- dollars for one unit
    written.rate_date as date_text,  -- null when the file has no date column
    stg_dates.parsed_date as rate_date,  -- the first day on which it holds; null if undated
    coalesce(stg_dates.has_two_digit_year, false) as has_two_digit_year  -- the century is unsaid
from raw_rates as written
cross join cell_defaults as defaults
left join stg_dates on written.rate_date = stg_dates.written_date and stg_dates.is_rate_date
