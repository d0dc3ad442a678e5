-- What each column holds, and which of tieout's columns its name and its values fit.
with filled as (
    select
        name,
        sum(row_count) as filled_rows,
        sum(if(upper(shape) in (select currency from cldr_currencies), row_count, 0)) as code_rows,
        sum(if(lower(replace(shape, '-', '_')) in (select lower(locale) from locales), row_count, 0)) as locale_rows,
        if(min(upper(lowest)) = max(upper(highest)), min(upper(lowest)), null) as only_value,
        bool_and(regexp_matches(shape, '\d') and not contains(shape, '@')) as has_only_ids
    from shapes
    group by name
),

by_locale as (
    select
        name,
        sum(if(day is null, 0, row_count)) as date_rows,
        sum(if(number is null, 0, row_count)) as number_rows,
        sum(if(number = trunc(number) and number <> 0, row_count, 0)) as count_rows,
        sum(if(number < 0, row_count, 0)) as negative_rows
    from readings
    group by name, locale
),

best as (
    select name, max(columns(* exclude (name))) from by_locale group by name
),

judged as (
    select
        * replace (may_name_orders and (has_only_ids or words not like '%name') as may_name_orders),
        coalesce(date_rows * 10 >= filled_rows * if(role = 'order_date', 1, 6), false) as is_date,
        coalesce(number_rows * 10 >= filled_rows * 8, false) as is_number,
        -- Beside a column that is named for currencies, AFN is Amazon's word and not Afghanistan's money.
        coalesce(code_rows * 2 > filled_rows, false)
        and (may_name_currencies or not bool_or(may_name_currencies) over ()) as has_codes,
        -- In tieout's own layout the rules need no questions. In any other, a locale is the buyer's language.
        bool_or(role = 'locale' and locale_rows * 2 > filled_rows) over () is true
        and count_if(words in (
            'order_id', 'order_date', 'customer_id', 'sku', 'quantity', 'amount', 'currency', 'status'
        )) over () >= 5 as is_own_layout
    from names
    left join filled using (name)
    left join best using (name)
)

select
    * exclude (negative_rows),
    coalesce(negative_rows, 0)::bigint as negative_rows,
    -- In a file with no header the names are cells, which must not get into the settings.
    (is_date and regexp_matches(name, '^\d+[ ./-]\w+[ ./-]\d\d|^\d{8}$|^\pL+ \d\d?, \d{4}'))
    or (is_number and regexp_full_match(name, '\PL*\d[.,]\d\d\PL*')) as is_named_like_data,
    case
        when is_date and (role = 'order_date' or (role is null and not is_number)) then 'order_date'
        when has_codes then 'currency'
        when role = 'order_date' or filled_rows is null then null
        -- Beside a total, a quantity that cannot be read would only cost its row.
        when role = 'quantity' and not is_own_layout
            then if(count_rows = filled_rows or (is_number and getvariable('amount') is null), role, null)
        when role = 'locale' then if(is_own_layout, role, null)
        -- One symbol throughout says no more than the currency of the books does.
        when role = 'currency' and list_contains((
            select flatten(list(currencies)) from currency_symbols where symbol = only_value
        ), upper(getvariable('currency'))) then null
        when role is null and place = 1 and has_only_ids then 'order_id'
        else role
    end as fits
from judged
