-- What each column holds, and which of tieout's columns its name and its values fit.
with usual_names (role, pattern) as (
    -- The first that matches counts, and within one role the earlier line is preferred.
    values
    ('order_date', '(order|invoice|sales?|transaction|purchase|bestell|rechnungs|auftrags|beleg)_?(date|datum|time)'),
    ('order_date', 'date|datum|day|tag|fecha|data|date_?time|timestamp|created.*|sold.*'),
    ('order_id', '(order|invoice|receipt|sales?|transaction|bestell|rechnungs|auftrags|beleg)_?(id|no|nr|num.*)'),
    ('order_id', 'order|invoice|receipt|auftrag|rechnung|beleg|commande|facture|pedido|ref|reference|id'),
    ('customer_name', '(customer|client|buyer|kunden?)_?name|customer|client|buyer|kunde|cliente'),
    ('customer_id', '(customer|client|buyer|kunden?)_?(id|no|nr|number|nummer|code)'),
    ('sku', 'sku|(stock|product|item|article|artikel)_?(id|code|no|nr|number|nummer)'),
    ('sku', 'product|item|article|artikel|produkt'),
    ('quantity', '(order_?)?(quantity|qty)(_?(ordered|sold))?|units(_?sold)?|menge|anzahl|quantité|cantidad|quantità'),
    ('currency', 'currency(_?code)?|ccy|währung|devise|moneda|valuta'),
    ('status', '(order_?|payment_?)?status')
),

ranked_names as (
    select *, row_number() over () as preference from usual_names
),

known_statuses (status) as (
    select * from sale_statuses
    union
    select * from refund_statuses
),

filled as (
    select
        name,
        place,
        coalesce(sum(row_count) filter (where cell <> ''), 0) as filled_rows,
        max(row_count) = 1 and bool_and(cell <> '') as is_unique,
        bool_and(upper(cell) in (select currency from cldr_currencies)) as has_only_codes,
        sum(row_count) filter (where lower(cell) in (select status from known_statuses)) as status_rows,
        if(upper(min(cell)) = upper(max(cell)), upper(min(cell)), null) as only_value,
        coalesce(min_by(left(cell, 25), (-row_count, cell), 3) filter (where cell <> ''), []) as samples
    from cells
    group by name, place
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

named as (
    select name, arg_min(role, preference) as role, min(preference) as preference
    from filled
    inner join ranked_names
        on regexp_full_match(trim(regexp_replace(lower(name), '[ ._#-]+', '_', 'g'), '_'), pattern)
    group by name
)

select
    filled.*,
    coalesce(date_rows * 10 >= filled_rows * 8 and date_rows > 0, false) as is_date,
    coalesce(number_rows * 10 >= filled_rows * 8 and number_rows > 0, false) as is_number,
    coalesce(negative_rows, 0)::bigint as negative_rows,
    coalesce(status_rows * 2 >= filled_rows and only_value is null, false) as has_statuses,
    preference,
    case
        when name in (getvariable('amount'), getvariable('unit_price')) then 'money'
        when is_date and (role = 'order_date' or (role is null and not is_number)) then 'order_date'
        when role = 'order_date' then null
        -- Beside a total, a quantity that cannot be read would only cost its row.
        when role = 'quantity'
            then if(count_rows = this_file('data_rows') or (is_number and getvariable('amount') is null), role, null)
        when role = 'currency' then if(has_only_codes, role, null)
        else role
    end as fits
from filled
left join best using (name)
left join named using (name)
