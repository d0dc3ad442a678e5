-- Every date in the sales, read once by macros/6_dates.sql.
-- Grain: one row per locale cell and date cell, with any time of day set to midnight.
with spellings as (
    select distinct locale as written_locale, at_midnight(order_date) as written_date from stg_cells
),

readings as (
    select
        spellings.*,
        read_date(spellings.written_date, locales.date_order, locales.language) as reading
    from spellings
    left join stg_locales as locales on spellings.written_locale = locales.written_locale
)

select
    written_locale,  -- the locale cell
    written_date,  -- the date cell, at midnight
    reading.day as parsed_date,  -- null if unreadable
    reading.has_two_digit_year  -- the century is assumed
from readings
