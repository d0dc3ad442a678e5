-- What makes a row the same as one in another download, before any correction.
-- Grain: one row per sales row of a format, and per plain row if there are corrections to carry to its copies.
with cells as (
    select
        * replace (or_default(locale, 'sales.defaults.locale') as locale),
        coalesce(copy_key, if(own_key is null, concat_ws(' ', order_id, customer_id, sku), null)) as idless_text
    from stg_cells
    where own_key is not null or fact('has_corrections')
),

numbers as (
    select
        cells.*,
        if(regexp_matches(marks, '[-−(]'), -1, 1) * to_amount(case
            when is_amount_typed then digits
            else plain_number(digits, locales.decimal_mark, locales.group_mark, locales.has_lakhs)
        end) as number
    from cells
    left join locales on lower(replace(cells.locale, '-', '_')) = lower(locales.locale)
    where idless_text is not null
),

dated as (
    select *, parse_date(midnight, locale) as day from (select *, at_midnight(order_date) as midnight from numbers)
),

idless as (
    select
        source_row,
        file_number,
        key_from_values(idless_text, day, order_date, coalesce(money_text(number), amount)) as row_key
    from dated
),

-- A key like "#1001 id 5550001" loses its id when a spreadsheet rounds that, and then takes a copy's.
with_ids as (
    select
        source_row,
        own_key,
        order_date,
        split_part(own_key, ' id ', 1) as name,
        if(contains(own_key, ' id '), own_key, null) as whole_key
    from cells
    where idless_text is null
)

-- Equal rows of one file get numbers of their own, so each meets one copy.
select
    source_row,
    row_key || ' #' || row_number() over (partition by file_number, row_key order by source_row) as row_key
from idless
union all
select
    source_row,
    coalesce(
        whole_key, min(whole_key) over (partition by name, order_date), min(whole_key) over (partition by name), own_key
    ) as row_key
from with_ids
