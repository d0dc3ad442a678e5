-- Locales.
-- Needs: locales

-- The row of locales that a cell names, whatever its case and with - for _; else null.
create macro locale_named(cell) as (
    with given as (
        select lower(replace(clean_cell(cell), '-', '_')) as locale_key
    )

    select locales
    from given
    inner join locales on given.locale_key = lower(locales.locale)
);
