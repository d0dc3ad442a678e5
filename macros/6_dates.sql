-- Dates, from the cell to the day. The steps come first, and parse_date at the end.
-- Needs: date_words

-- Every time of day as 0:00, so that a million timestamps are parsed as a few hundred days. The
-- mark before any seconds stays.
create macro at_midnight(cell) as
case
    when contains(cell, ':') then regexp_replace(cell, '\d\d?:\d\d(?:(:)\d\d(?:[.,]\d+)?)?', '0:00\1')
    -- With dots, a time is told from a date by the digits before it.
    when strlen(cell) > 12 then regexp_replace(
        cell, '(\d\d\.?,? (?:klo? |kl\. )?|\d[Tt])\d\d?\.\d\d(?:(\.)\d\d(?:[.,]\d+)?)?(\D|$)', '\10:00\2\3'
    )
    else cell
end;

-- Minutes east of UTC as +05:30.
create macro offset_text(minutes) as
case when minutes < 0 then '-' else '+' end || strftime(date '2000-01-01' + to_minutes(abs(minutes)), '%H:%M');

-- Lower-case text without the time and zone at its end. The date stands as written.
create macro without_time(cell) as
regexp_replace(
    cell,
    '(\d)(?:'
    || '(?:t\d\d(?:\d\d){0,2}(?:\.\d+)?'  -- T103000
    || '|(?:t|,? (?:at |um |- )?)(?:\d\d?[:.h]\d\d(?:[:.,]\d*)*|\d{6}|\d\d? ?(?:am|pm|uhr)))'  -- 10:30
    || '(?: ?[ap]\.? ?m\.?)?'  -- half of the day
    || '(?: ?[a-z]{1,5}| [a-z]+/[a-z_/-]+)?'  -- zone by its letters or its name
    || '(?: ?[+−-]\d\d?(?::?\d\d)?)?'  -- zone by its offset
    || '(?: [a-z]{3,4}| [a-z]+/[a-z_/-]+| ?\([^()]+\)|\[[^\]]+\])?'  -- the zone once more
    || '|z| utc| ?[+-]\d\d?:\d\d'  -- a zone with no time
    || ')$',
    '\1'
);

-- The same in any language: a word for the half of the day or, after seconds, the zone's name.
create macro without_spoken_time(cell) as
regexp_replace(cell, '\b\d\d?:\d\d(?:[:.]\d*\D*(?:[+−-]\d\d?(?:[:.]?\d\d)?\D*)?| ?[^\d ]*(?:\. [^\d ]+)?)$', '');

-- Other ways to part a date, as ours: '2025年1月10日' and '2025 m01 10' give '2025-1-10' and the like.
create macro with_plain_signs(cell) as
regexp_replace(
    translate(replace(cell, ' /', '/'), '’،፣', '   '),
    '^(\d{4})[年년] ?(\d\d?)[月월] ?(\d\d?)[日일]\D*(?:\d\d?[:时時시].*)?$|^(\d{4}) m(\d\d) ',
    '\1\4-\2\5-\3'
);

-- '10th of jan' and '1 de set. de 2025' without their little words.
create macro without_filler(cell) as
regexp_replace(
    regexp_replace(cell, '^(\D*\d\d?)(?:st|nd|rd|th|er|º)([ ,./-])', '\1\2'), ' (?:of|de) ', ' ', 'g'
);

-- A word of lower-case text, as a regex. \pL would cost more to compile than a small run to match.
create macro word_pattern() as '[a-z\x{C0}-\x{10FFFF}]+';

-- The order of year, month and day in a date; null if it has no date's shape or lacks a locale.
create macro date_layout(cell, locale_order) as
case
    when regexp_full_match(cell, '\d{8}|\d{4}[/.-] ?\d\d?[/.-] ?\d\d?') then 'ymd'
    when regexp_full_match(cell, '\d{4}[ /.-]+' || word_pattern() || '[ /.-]+\d\d?') then 'ymd'
    when regexp_full_match(cell, '\d\d?[ /.-]*' || word_pattern() || '[ ,/.-]*(\d\d|\d{4})') then 'dmy'
    when regexp_full_match(cell, word_pattern() || '[ /.-]*\d\d?[ ,/.-]+(\d\d|\d{4})') then 'mdy'
    when regexp_full_match(cell, '\d{4}[ /.-]+\d\d?[ /.-]+' || word_pattern()) then 'ydm'
    when regexp_full_match(cell, '\d\d?[/.-] ?\d\d?(?:[/.-] ?|, )(\d\d|\d{4})') then locale_order
    when locale_order = 'ymd' and regexp_full_match(cell, '\d\d[/.-] ?\d\d?[/.-] ?\d') then 'ymd'
end;

-- The numbers and words of a date, in the order written.
create macro date_pieces(cell) as
regexp_extract_all(regexp_replace(cell, '^(\d{4})(\d\d)(\d\d)$', '\1-\2-\3'), '\d+|' || word_pattern());

-- 00-68 is 20xx and 69-99 is 19xx, as POSIX reads them.
create macro full_year(digits) as
digits::integer + case when length(digits) <> 2 then 0 when digits <= '68' then 2000 else 1900 end;

-- The date, or null for an impossible day or a year outside 1900-2099.
create macro calendar_date(year_number, month_number, day_number) as
case
    when year_number between 1900 and 2099
        then try(make_date(year_number, month_number, day_number))
end;

-- The day in a cell under a locale's order and language, and whether its century is assumed.
-- A weekday that contradicts the date makes it no date.
create macro read_date(cell, locale_order, locale_language) as (
    with cleaned as (
        select with_plain_signs(lower(plain_spaces(clean_cell(cell)))) as date_and_time
    ),

    timeless as (
        select without_filler(without_spoken_time(without_time(date_and_time))) as date_text
        from cleaned
    ),

    tokens as (
        select
            locale_language as own_language,
            unnest(written) as token,
            generate_subscripts(written, 1) as place
        from (select regexp_extract_all(date_text, word_pattern() || '|[\d/.-]+|.') as written from timeless)
    ),

    -- The locale's own reading of a word wins. Weekdays and fillers become ~, and then go.
    marked as (
        select
            string_agg(
                case when known.word is not null and known.month_number is null then '~' else token end,
                '' order by place
            ) as marked_date,
            min(known.month_number) as named_month,
            min(known.weekday) as named_weekday
        from (
            select token, place, case when own.word is null then common else own end as known
            from tokens
            left join date_words as own on tokens.token = own.word and tokens.own_language = own.language
            left join date_words as common on tokens.token = common.word and common.language = 'any'
        )
    ),

    trimmed as (
        select
            *,
            trim(regexp_replace(marked_date, '[ ,.()''-]*~[ ,.()''~-]*', '-', 'g'), ' ,.-') as bare_date
        from marked
    ),

    laid_out as (
        select *, date_layout(bare_date, locale_order) as layout, date_pieces(bare_date) as piece
        from trimmed
    ),

    pieces as (
        select
            named_weekday,
            piece[strpos(layout, 'y')] as year_text,
            coalesce(try_cast(piece[strpos(layout, 'm')] as integer), named_month) as month_number,
            piece[strpos(layout, 'd')]::integer as day_number
        from laid_out
    ),

    dated as (
        select *, calendar_date(full_year(year_text), month_number, day_number) as written_day from pieces
    )

    select {
        'day': case when named_weekday <> isodow(written_day) then null else written_day end,
        'has_two_digit_year': coalesce(length(year_text) = 2, false)
    }
    from dated
);

-- The date in a text under a locale; null if the pipeline would refuse it.
create macro parse_date(text, locale) as (
    with given as (
        select text::varchar as given_text, locale_named(locale::varchar) as given_locale
    )

    select read_date(at_midnight(given_text), given_locale.date_order, given_locale.language).day
    from given
);

-- The day on which a further date counts, such as that of a refund.
create macro day_of(cell, locale) as parse_date(at_midnight(cell), locale);
