-- How each locale writes dates and numbers: those listed here, then all others that CLDR has.
-- Grain: one row per locale.
with listed (locale, language, date_order, decimal_mark, group_mark) as (
    values
    ('ISO', 'en', null, '.', ','),
    ('US_comma', 'en', 'mdy', ',', '.'),  -- a US export that a European spreadsheet saved
    ('en_US', 'en', 'mdy', '.', ','),
    ('en_GB', 'en', 'dmy', '.', ','),
    ('en_AU', 'en', 'dmy', '.', ','),
    ('de_DE', 'de', 'dmy', ',', '.'),
    ('de_AT', 'de_AT', 'dmy', ',', '.'),
    ('de_CH', 'de', 'dmy', '.', '’'),
    ('es_ES', 'es', 'dmy', ',', '.'),
    ('fr_FR', 'fr', 'dmy', ',', ' '),
    ('it_IT', 'it', 'dmy', ',', '.'),
    ('nl_NL', 'nl', 'dmy', ',', '.'),
    ('pt_BR', 'pt', 'dmy', ',', '.')
)

select
    locale,  -- name, matched without regard to case or - for _
    language,  -- whose month names it reads, beside English and German
    date_order,  -- order of an all-number date that does not start with a four-digit year
    decimal_mark,  -- what stands before the decimals
    group_mark,  -- what groups thousands, beside spaces and apostrophes
    false as has_lakhs  -- it also writes 12,34,567
from listed
union all
select * from cldr_locales anti join listed using (locale)
