-- What each spelling in the locale column means.
-- Grain: one row per locale cell.
with spellings as (
    select distinct locale as written_locale from stg_cells
),

looked_up as (
    select written_locale, locale_named(written_locale) as known from spellings
)

select
    written_locale,  -- the cell
    coalesce(known.locale, clean_cell(written_locale)) as locale,  -- its proper name, if it has one
    known.locale is not null as is_locale_known,  -- it is in locales
    known.language,  -- as in locales
    known.date_order,  -- as in locales
    known.decimal_mark,  -- as in locales
    known.group_mark,  -- as in locales
    known.has_lakhs  -- as in locales
from looked_up
