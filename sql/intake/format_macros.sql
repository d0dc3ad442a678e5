-- What a format may call, beside parse_date and parse_amount.

-- The locale that --locale names; null if none.
create or replace macro given_locale() as
coalesce(
    setting('cell_defaults')[this_file('input') || '.defaults.locale'],
    setting('cell_defaults')['sales.defaults.locale']
);

-- The same, for an export that cannot be read without it.
create or replace macro required_locale() as
coalesce(given_locale(), error('the order of day and month is not certain. Name it, like --locale en_GB'));

create or replace macro has_number_type(value) as regexp_matches(typeof(value), 'INT(EGER)?$|DECIMAL|DOUBLE|FLOAT');

create or replace macro any_matches(cells, pattern) as coalesce(bool_or(regexp_matches(cells, pattern)), false);

-- Over all rows: a locale that reads these dates and amounts, which a spreadsheet may have saved
-- again. Day and month are told apart only by --locale, by dots, or by a number above 12.
-- Call it in a select from `export`, or from nothing: on any other table it would judge row by row.
create or replace macro shown_locale(dates, amounts) as (
    with cells as (
        select distinct left(trim(dates), 6) as date_start, right(trim(amounts), 3) as amount_end from export
    ),

    signs as (
        select
            any_matches(amount_end, ',\d\d?$') as has_comma,
            any_matches(amount_end, '\.\d\d?$') as has_point,
            any_matches(date_start, '^\d\d?[/.-]\d\d?[/.-]') as needs_order,
            any_matches(date_start, '^(1[3-9]|[23]\d)[/-]\d|^\d\d?\.\d') as has_day_first,
            any_matches(date_start, '^\d\d?[/-](1[3-9]|[23]\d)[/-]') as has_month_first
        from cells
    )

    select
        case
            when needs_order and (given_locale() is not null or has_day_first = has_month_first)
                then required_locale()
            when has_month_first then 'en_US'
            when has_comma and not has_point then 'de_DE'
            when has_day_first then 'en_GB'
            when has_point then 'ISO'
            else coalesce(given_locale(), 'ISO')
        end
    from signs
);

-- Whether an amount is more than the plain 12.50 of most exports, for which a cast does.
create or replace macro needs_parsing(value, locale) as
case
    when value is null or has_number_type(value) or value::varchar = '' then false
    when locale::varchar in ('ISO', 'en_US', 'en_GB')
        then not regexp_full_match(value::varchar, '-?\d{1,12}(\.\d{1,6})?')
    else true
end;

-- A key for rows that have no id. Equal rows of one file stay apart, and meet their copies in another.
create or replace macro nth(text) as
text || ' #' || row_number() over (partition by text order by source_row);

-- The rest is for the intake itself.

create or replace macro as_text(value) as
coalesce(if(has_number_type(value), typed_number_text(value::varchar), value::varchar), '');

-- Whether a value is a number that no locale applies to: by its type, or as one of the row's stored ones.
create or replace macro is_typed(value, stored_numbers) as
has_number_type(value) or coalesce(value::varchar in stored_numbers, false);

-- The amount as format_amounts parsed it, else by a cast.
create or replace macro parsed_or_plain(parsed, value) as coalesce(parsed, nullif(value::varchar, '')::decimal(18, 6));
