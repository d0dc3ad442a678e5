-- What each spelling in the locale column means.
-- Grain: one row per locale cell as written.
with spellings as (
    select distinct locale from raw_sales
),

cleaned as (
    select
        spellings.locale as written_locale,
        clean_cell(spellings.locale, defaults.locale) as locale
    from spellings
    cross join cell_defaults as defaults
)

select
    cleaned.written_locale,  -- the cell as written
    coalesce(locales.locale, cleaned.locale) as locale,  -- its proper name, if it has one
    locales.locale is not null as is_locale_known,  -- it is in locales
    locales.language,
    locales.date_order,
    locales.decimal_mark,
    locales.group_mark
from cleaned
left join locales on lower(replace(cleaned.locale, '-', '_')) = lower(locales.locale)
