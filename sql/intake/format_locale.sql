-- The locale that a file proves, judged from all the columns that its format lists under Dates and Money.
-- `evidence` has those cells for each row, but for any that a workbook stored as a number or a date.
-- --locale decides only what the file leaves open. If that is not given either, the locale is null.
with starts as (
    select distinct left(ltrim(unnest(dates)), 7) as start from evidence
),

dates as (
    select
        start,
        regexp_matches(start, '^\d\d?\. ?\d\d?\.') as is_dotted,
        try_cast(regexp_extract(start, '^(\d\d?)[/.-] ?\d\d?[/.-]', 1) as integer) as first_number,
        try_cast(regexp_extract(start, '^\d\d?[/.-] ?(\d\d?)[/.-]', 1) as integer) as second_number
    from starts
),

date_signs as (
    select
        count(first_number) > 0 as has_text_dates,
        count_if(first_number > 12) > 0 as has_day_first,
        count_if(second_number > 12) > 0 as has_month_first,
        count_if(is_dotted) > 0 as has_dots,
        count_if(first_number <> second_number) > 0 as needs_order,
        count_if(regexp_matches(start, '^[\d. ]*\pL')) > 0 as has_words
    from dates
),

-- A mark is the decimal one if it has no three digits after it, if no group can stand before it, or if
-- the other mark groups the digits.
marks as (
    select
        contains(money, '.') as has_point,
        contains(money, ',') as has_comma,
        case
            when not (has_point or has_comma) then null
            when regexp_matches(money, '\.\d\d?(?:[^\d.,]|$)|(?:^|[^\d.,])(?:0|\d{4,})\.\d|,\d{3}[.,]\d') then '.'
            when regexp_matches(money, ',\d\d?(?:[^\d.,]|$)|(?:^|[^\d.,])(?:0|\d{4,}),\d|\.\d{3}[.,]\d') then ','
        end as proven_mark,
        money
    from evidence
),

shapes as (
    select
        proven_mark,
        case when proven_mark is null then regexp_extract(money, '\d([.,])\d{3}', 1) end as open_mark,
        case when proven_mark is null then regexp_extract(upper(money), '\b[A-Z]{3}\b') end as code,
        count(*) as row_count
    from marks
    group by all
),

priced as (
    select open_mark, coalesce(nullif(code, ''), nullif(max(code) over (), ''), setting('currency')) as currency
    from shapes
),

-- In 12,500 the mark is the decimal one only if the currency has three decimals.
votes as (
    select if(coalesce(minor_units.decimals, 2) >= 3, open_mark, translate(open_mark, '.,', ',.')) as mark
    from priced
    left join minor_units using (currency)
    where open_mark <> ''
),

judged as (
    select
        date_signs.*,
        given,
        case
            when not has_text_dates then null
            when has_day_first <> has_month_first then if(has_day_first, 'dmy', 'mdy')
            when not has_day_first and (has_dots or not needs_order) then 'dmy'
            else given.date_order
        end as day_order,
        coalesce(
            (select arg_max(proven_mark, row_count) from shapes where proven_mark is not null),
            (select min(mark) from votes having min(mark) = max(mark)),
            given.decimal_mark,
            (select '.' from votes having count(*) = 0)
        ) as mark
    from date_signs
    left join locales as given on lower(given.locale) = lower(replace(given_locale(), '-', '_'))
)

select
    case
        when mark is null or (has_text_dates and day_order is null) then null
        -- Only a language can read month names, and a year that comes first.
        when given.decimal_mark = mark and has_words and not has_text_dates then given.locale
        when day_order = 'ymd' then if(given.decimal_mark = mark, given.locale, null)
        when day_order = 'mdy' then if(mark = ',', 'US_comma', 'en_US')
        when mark = ',' then 'de_DE'
        when day_order = 'dmy' then 'en_GB'
        else 'ISO'
    end as locale,
    mark as decimal_mark,
    has_text_dates
from judged
