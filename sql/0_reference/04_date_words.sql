-- The words that a date may have: months, weekdays, and fillers such as the "at" before a time.
-- English and German ones are read in every locale, the others in their own.
-- Grain: one row per language and word.
with calendars (language, months, weekdays, fillers) as (
    -- Spellings in use beside CLDR's. January to December, Monday to Sunday; a / parts those of one.
    values
    ('en', 'jan feb mar apr may jun jul aug sept', 'mon tues weds thur/thurs', 'at'),
    ('de', 'jan feb/febr mrz/maerz apr mai jun jul aug sept', 'mo di mi do fr sonnabend', 'um den'),
    ('de_AT', 'jänner/jän feber', '', ''),
    ('es', 'ene feb mar abr may jun jul ago sep', '', 'a la las'),
    ('fr', 'janv fév/fevrier mars avr mai juin juil aout sept oct nov decembre', '', 'à'),
    ('it', '', '', 'alle ore'),
    ('nl', '', '', 'om'),
    ('pt', '', '', 'às')
    union all
    select language, months, weekdays, fillers from cldr_calendars
),

listed as (
    select
        language,
        unnest(['month', 'weekday', 'filler']) as kind,
        string_split(lower(nfc_normalize(unnest([months, weekdays, fillers]))), ' ') as entries
    from calendars
),

numbered as (
    select
        language,
        kind,
        unnest(entries) as spellings,
        generate_subscripts(entries, 1) as number
    from listed
),

spelled as (
    select
        if(language in ('en', 'de'), 'any', language) as language,
        unnest(string_split(spellings, '/')) as word,
        kind,
        number
    from numbered
)

-- Where a word is two things, like the Spanish mar, it is the month.
select
    language,  -- as in locales, or any
    word,  -- in lower case, without a dot
    min(number) filter (where kind = 'month') as month_number,  -- 1 to 12, if it names a month
    case
        when not bool_or(kind <> 'weekday') then min(number)
    end as weekday  -- 1 for Monday to 7, if it names a weekday
from spelled
where word <> ''
group by language, word
