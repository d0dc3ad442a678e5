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

-- One locale for each way of writing all-number dates and amounts, the likeliest first.
create macro common_locales() as ['ISO', 'en_US', 'en_GB', 'de_DE', 'US_comma'];

-- One that reads 25/01/31 as the last day of January 2025.
create macro year_first_locale() as 'ko_KR';
