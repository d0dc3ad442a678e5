-- Settings that name what does not exist. Any row here stops the run.
-- Grain: one row per fault.
-- Stored as: guard
select
    case
        when name = 'sales.locale'
            then 'the locale ' || quoted(value[1]) || ' is unknown. Name one like en_GB or de_DE'
        else quoted(value[1]) || ' is no currency code, as ' || name || ' needs. Name one like EUR'
    end as problem  -- cause and cure
from raw_settings
where case
    when name = 'sales.locale'
        then lower(replace(trim(value[1]), '-', '_')) not in (select lower(locale) from locales)
    when name in ('rules.currency', 'rates.base')
        then upper(trim(value[1])) not in (select currency from cldr_currencies)
end
