-- Every date in the sales and rates files, parsed once. A rate's date has no locale.
-- Grain: one row per locale cell and date cell, with any time of day set to midnight.
with spellings as (
    select distinct
        locale as written_locale,
        at_midnight(order_date) as written_date,
        false as is_rate_date
    from raw_sales
    union all
    select distinct
        null as written_locale,
        rate_date as written_date,
        true as is_rate_date
    from raw_rates
),

cleaned as (
    select
        spellings.*,
        stg_locales.language,
        stg_locales.date_order,
        lower(plain_spaces(clean_cell(
            spellings.written_date,
            if(spellings.is_rate_date, defaults.rate_day, defaults.order_date)
        ))) as date_and_time
    from spellings
    cross join cell_defaults as defaults
    left join stg_locales on spellings.written_locale = stg_locales.written_locale
),

bare as (
    select
        *,
        without_filler(without_time(date_and_time)) as bare_date
    from cleaned
),

laid_out as (
    select
        *,
        date_layout(bare_date, date_order) as layout
    from bare
),

pieces as (
    select
        *,
        date_piece(bare_date, layout, 'y') as year_text,
        date_piece(bare_date, layout, 'm') as month_text,
        date_piece(bare_date, layout, 'd') as day_text
    from laid_out
),

common_months as (
    select distinct month_name, month_number from month_names where is_read_everywhere
)

select
    pieces.written_locale,  -- the cell as written; null for a rate's date
    pieces.written_date,  -- the cell as written, at midnight
    pieces.is_rate_date,  -- it comes from the rates file
    calendar_date(
        full_year(pieces.year_text),
        coalesce(try_cast(pieces.month_text as integer), common.month_number, own.month_number),
        pieces.day_text::integer
    ) as parsed_date,  -- null if unreadable
    coalesce(length(pieces.year_text) = 2, false) as has_two_digit_year  -- the century is assumed
from pieces
left join common_months as common on pieces.month_text = common.month_name
left join month_names as own on pieces.month_text = own.month_name and pieces.language = own.language
