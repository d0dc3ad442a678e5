-- Settings that cannot be followed. Any row here stops the run.
-- Grain: one row per fault.
-- Stored as: guard
with judged as (
    select
        trim(value[1]) as text,
        case
            when name = 'sales.locale' and lower(replace(text, '-', '_')) not in (select lower(locale) from locales)
                then 'the locale ' || quoted(text) || ' is unknown. Name one like en_GB or de_DE'
            when name in ('rules.currency', 'rates.base') and upper(text) not in (select currency from cldr_currencies)
                then quoted(text) || ' is no currency code, as ' || name || ' needs. Name one like EUR'
            when name = 'rules.period' and not (
                regexp_full_match(text, '\d{4}-\d\d(-\d\d)?(\.\.\d{4}-\d\d(-\d\d)?)?')
                and coalesce(first_day <= last_day, false)
            ) then quoted(text) || ' is no period. Write it like 2025-09, or 2025-09-01..2025-09-30'
            when name = 'gates.max_difference' and not is_set('books.file')
                then '--max-difference needs [books] in tieout.toml to compare with'
            when name = 'books.cut_off' and text = 'true' and not is_set('rules.period')
                then 'books.cut_off needs a period to cut the books to. Name one, like --period 2025-09'
        end as problem
    from raw_settings
    cross join settings
)

select problem  -- cause and cure
from judged
where problem is not null
