-- The time of day and the zone in a date cell.

-- Hour, minute, half of the day, and whatever follows as the zone. All are blank without a time.
create macro clock_of(cell) as
regexp_extract(
    regexp_replace(lower(plain_spaces(trim(cell))), '(\dt\d\d)(\d\d)(?:\d\d)?', '\1:\2'),
    '.*\d(?:t|\D{0,6} )(\d\d?)[:.h](\d\d)(?:[:.]\d\d(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\b\.?)? ?(.*)',
    ['hour', 'minute', 'half', 'zone']
);

-- Minutes since midnight; null if that is no time.
create macro minute_of_day(clock) as
case
    when clock.hour = '' or clock.hour::integer > 24 or clock.minute > '59' then null
    when clock.half = '' then clock.hour::integer
    else clock.hour::integer % 12 + case when clock.half = 'p' then 12 else 0 end
end * 60 + try_cast(clock.minute as integer);

-- Minutes east of UTC in +05:30, -0400 or GMT+2; null if the text has no offset.
create macro offset_minutes(zone) as
case when regexp_matches(zone, '^[a-z ]*\+') then 1 else -1 end * (
    try_cast(regexp_extract(zone, '^[a-z ]*[+−-](\d\d?):?(?:\d\d)?(?:\D|$)', 1) as integer) * 60
    + coalesce(try_cast(regexp_extract(zone, '^[a-z ]*[+−-]\d\d?:?(\d\d)?(?:\D|$)', 1) as integer), 0)
);

-- A key for a row with no id, from values and not from spellings. Seconds are left out, as a spreadsheet drops them.
create macro key_from_values(text, day, date_cell, amount) as
concat_ws(
    ' ', text,
    coalesce(strftime(day + to_minutes(coalesce(minute_of_day(clock_of(date_cell)), 0)), '%Y-%m-%d %H:%M'), date_cell),
    amount
);
