-- What makes a row the same as one in another download, before any correction.
-- Grain: one row per sales row.
with cells as (
    select
        stg_cells.* replace (
            or_default(locale, 'sales.defaults.locale') as locale,
            concat(account || ' ', '') || export_id as export_id,
            concat(account || ' ', '')
            || coalesce(idless_text, if(export_id is null, concat_ws(' ', order_id, customer_id, sku), null))
                as idless_text
        )
    from stg_cells
    inner join file_channels using (file_number)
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

valued as (
    select
        source_row,
        file_number,
        key_from_values(split_part(idless_text, ' id ', 1), day, order_date, coalesce(money_text(number), amount))
            as row_values,
        split_part(idless_text, ' id ', 2) as own_ids
    from dated
),

-- The ids of a listing, a fee or the like tell equal rows apart, unless a download lacks them or has them rounded.
idless as (
    select
        *,
        row_values || if(
            bool_and(own_ids <> '' and not contains(own_ids, '+')) over (partition by row_values), ' ' || own_ids, ''
        ) as shared_values
    from valued
),

-- A key like "#1001 id 5550001" loses its id when a spreadsheet rounds that, and then takes a copy's.
with_ids as (
    select
        source_row,
        export_id,
        order_date,
        split_part(export_id, ' id ', 1) as name,
        if(contains(export_id, ' id '), export_id, null) as whole_key
    from cells
    where idless_text is null
)

-- Equal rows of one file get numbers of their own, so each meets one copy.
select
    source_row,
    shared_values || ' #' || row_number() over (partition by file_number, shared_values order by source_row) as identity
from idless
union all
select
    source_row,
    coalesce(
        whole_key,
        min(whole_key) over (partition by name, order_date),
        min(whole_key) over (partition by name),
        export_id
    ) as identity
from with_ids
