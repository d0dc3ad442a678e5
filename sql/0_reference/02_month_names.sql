-- Month names. English and German ones are read in every locale, the others in their own.
-- Grain: one row per language and name.
with calendars (language, months) as (
    -- January to December; a / parts the spellings of one month.
    values
    ('en', 'january february march april may june july august september october november december'),
    ('en', 'jan feb mar apr may jun jul aug sep/sept oct nov dec'),
    ('de', 'januar februar märz/maerz april mai juni juli august september oktober november dezember'),
    ('de', 'jan feb/febr mär/mrz apr mai jun jul aug sep/sept okt nov dez'),
    ('de_AT', 'jänner/jän feber'),
    ('es', 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'),
    ('es', 'ene feb mar abr may jun jul ago sep/sept oct nov dic'),
    ('fr', 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'),
    ('fr', 'janv févr/fév/fevrier mars avr mai juin juil aout sept oct nov déc/decembre'),
    ('it', 'gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre'),
    ('it', 'gen feb mar apr mag giu lug ago set ott nov dic'),
    ('nl', 'januari februari maart april mei juni juli augustus september oktober november december'),
    ('nl', 'jan feb mrt apr mei jun jul aug sep okt nov dec'),
    ('pt', 'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro'),
    ('pt', 'jan fev mar abr mai jun jul ago set out nov dez')
),

numbered as (
    select
        language,
        unnest(string_split(months, ' ')) as spellings,
        generate_subscripts(string_split(months, ' '), 1) as month_number
    from calendars
)

select distinct
    language,  -- as in locales
    month_number,  -- 1 to 12
    language in ('en', 'de') as is_read_everywhere,  -- valid whatever the row's locale
    unnest(string_split(spellings, '/')) as month_name  -- in lower case, without a dot
from numbered
