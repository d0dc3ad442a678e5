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

-- The order of year, month and day in a date; null if it has no date's shape or lacks a locale.
create macro date_layout(cell, locale_order) as
case
    when regexp_full_match(cell, '\d{8}|\d{4}[/.-] ?\d\d?[/.-] ?\d\d?') then 'ymd'
    when regexp_full_match(cell, '\d{4}[ /.-]+\pL+[ /.-]+\d\d?') then 'ymd'
    when regexp_full_match(cell, '\d\d?[ /.-]*\pL+[ ,/.-]*(\d\d|\d{4})') then 'dmy'
    when regexp_full_match(cell, '\pL+[ /.-]*\d\d?[ ,/.-]+(\d\d|\d{4})') then 'mdy'
    when regexp_full_match(cell, '\d\d?[/.-] ?\d\d?[/.-] ?(\d\d|\d{4})') then locale_order
end;

-- The year ('y'), month ('m') or day ('d') of a date with that layout, as written.
create macro date_piece(cell, layout, piece) as
list_extract(
    regexp_extract_all(regexp_replace(cell, '^(\d{4})(\d\d)(\d\d)$', '\1-\2-\3'), '\d+|\pL+'),
    strpos(layout, piece)
);

-- 00-68 is 20xx and 69-99 is 19xx, as POSIX reads them.
create macro full_year(digits) as
digits::integer + case when length(digits) > 2 then 0 when digits <= '68' then 2000 else 1900 end;

-- The date, or null for an impossible day or a year outside 1900-2099.
create macro calendar_date(year_number, month_number, day_number) as
case
    when year_number between 1900 and 2099
        then try(make_date(year_number, month_number, day_number))
end;
