-- Dates, from the cell to the day. The steps come first, and parse_date at the end.
-- Needs: month_names

-- Every time of day as 0:00, so that a million timestamps are parsed as a few hundred days.
create macro at_midnight(cell) as
case
    when contains(cell, ':') then regexp_replace(cell, '\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?', '0:00')
    else cell
end;

-- Lower-case text without the time and zone at its end. The date stands as written.
create macro without_time(cell) as
regexp_replace(
    cell,
    '(\d)(?:'
    || '(?:t\d\d(?:\d\d){0,2}(?:\.\d+)?'  -- T103000
    || '|(?:t|,? (?:at |um |- )?)(?:\d\d?[:.h]\d\d(?:[:.,]\d+)*|\d{6}|\d\d? ?(?:am|pm|uhr)))'  -- 10:30
    || '(?: ?[ap]\.? ?m\.?)?'  -- half of the day
    || '(?: ?[a-z]{1,5}| [a-z]+/[a-z_/-]+)?'  -- zone by its letters or its name
    || '(?: ?[+−-]\d\d?(?::?\d\d)?)?'  -- zone by its offset
    || '(?: [a-z]{3,4}| [a-z]+/[a-z_/-]+| ?\([^()]+\)|\[[^\]]+\])?'  -- the zone once more
    || '|z| utc| ?[+-]\d\d?:\d\d'  -- a zone with no time
    || ')$',
    '\1'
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
    when regexp_full_match(cell, '\d\d?[/.-] ?\d\d?[/.-] ?(\d\d|\d{4})') then locale_order
end;

-- The numbers and words of a date, in the order written.
create macro date_pieces(cell) as
regexp_extract_all(regexp_replace(cell, '^(\d{4})(\d\d)(\d\d)$', '\1-\2-\3'), '\d+|' || word_pattern());

-- 00-68 is 20xx and 69-99 is 19xx, as POSIX reads them.
create macro full_year(digits) as
digits::integer + case when length(digits) > 2 then 0 when digits <= '68' then 2000 else 1900 end;

-- The date, or null for an impossible day or a year outside 1900-2099.
create macro calendar_date(year_number, month_number, day_number) as
case
    when year_number between 1900 and 2099
        then try(make_date(year_number, month_number, day_number))
end;

-- The day in a cell under a locale's order and language, and whether its century is assumed.
create macro read_date(cell, locale_order, locale_language) as (
    with cleaned as (
        select lower(plain_spaces(clean_cell(cell))) as date_and_time
    ),

    bare as (
        select without_filler(without_time(date_and_time)) as bare_date from cleaned
    ),

    laid_out as (
        select date_layout(bare_date, locale_order) as layout, date_pieces(bare_date) as piece from bare
    ),

    pieces as (
        select
            piece[strpos(layout, 'y')] as year_text,
            piece[strpos(layout, 'm')] as month_text,
            piece[strpos(layout, 'd')] as day_text,
            locale_language as own_language
        from laid_out
    ),

    common_months as (
        select distinct month_name, month_number from month_names where is_read_everywhere
    )

    select {
        'day': calendar_date(
            full_year(pieces.year_text),
            coalesce(try_cast(pieces.month_text as integer), common.month_number, own.month_number),
            pieces.day_text::integer
        ),
        'has_two_digit_year': coalesce(length(pieces.year_text) = 2, false)
    }
    from pieces
    left join common_months as common on pieces.month_text = common.month_name
    left join month_names as own
        on pieces.month_text = own.month_name and pieces.own_language = own.language
);

-- The date in a text under a locale; null if the pipeline would refuse it.
create macro parse_date(text, locale) as (
    with given as (
        select text::varchar as given_text, locale_named(locale::varchar) as given_locale
    )

    select read_date(given_text, given_locale.date_order, given_locale.language).day
    from given
);
