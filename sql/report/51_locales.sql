-- Assumptions: locales
-- Each row's locale says how its date and numbers are written. Without a locale, only values that can be read one
-- way are accepted, such as 2025-01-31 and 1234.56.
select
    locale as "Locale",
    case date_order
        when 'mdy' then 'month/day/year'
        when 'dmy' then 'day/month/year'
        when 'ymd' then 'year/month/day'
        else 'year first only'
    end as "Dates",
    '1' || group_mark || '234' || decimal_mark || '56' as "Numbers",
    if(locale in (select used.locale from stg_locales as used), 'yes', 'no') as "Used here"
from locales
-- The three that most files use are always stated, but for an export, and any other that this file does.
where (locale in ('en_US', 'en_GB', 'de_DE') and not fact('runs_month')) or "Used here" = 'yes'
order by locales.locale
