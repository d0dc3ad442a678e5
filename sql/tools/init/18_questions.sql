-- The choices that change the total or a sale's month, and that neither the file nor the user has settled.
with contenders as (
    select roles.role, name, roles.only_code, rank, has_codes, only_value, profiles.role as usual_role
    from roles
    inner join profiles using (name)
    where not is_answered and (is_contender or roles.role = 'currency')
),

months as (
    select count(distinct date_trunc('month', day)) > 1 or count(day) not in (0, count(*)) as do_differ
    from cells
    left join readings on cells.name = readings.name and at_midnight(cell) = spelling
        and locale in (select best.locale from best_locales as best)
    where cells.name in (select name from contenders where role = 'order_date')
        and (select count(*) > 1 from contenders where role = 'order_date')
    group by source_row, coalesce(locale, (select min(best.locale) from best_locales as best))
),

-- The name of the money, like Amount GBP, may speak against the column of currencies.
converted as (
    select money.name
    from profiles as money
    semi join (select name from roles where role = 'money') using (name)
    cross join contenders as currencies
    where currencies.role = 'currency' and (
        (money.may_be_converted and currencies.only_value is null)
        or exists (
            select 1 from cldr_currencies
            where currency in money.short_words and currency is distinct from currencies.only_value
        )
    )
),

facts as (
    select
        (select bool_or(is_own_layout) from profiles) as is_own_layout,
        exists(select 1 from converted) as is_money_converted,
        (select count(*) - count(distinct content) from rows_with_money) as copy_count,
        (select list(name order by name) from contenders where role = 'quantity') as quantities,
        (
            select list(name order by place) from profiles
            where count_rows * 2 > filled_rows and fits is null and name not in (select roles.name from roles)
        ) as counts,
        (select list(name order by name) from contenders where role = 'currency') as currencies,
        (select list(name order by not is_chosen, name) from roles where role = 'order_date') as dates
),

doubts (turn, name, finding, choices) as (
    select 1, 'amount', 'Only you can say which column is the money.', []
    where 'money' not in (select role from roles)
    union all
    select 2, 'quantity', 'No one column is sure to hold the quantity.',
        list_concat(coalesce(quantities, counts), if(getvariable('unit_price') is null, ['none'], []))
    from facts
    where (is_own_layout or getvariable('unit_price') is not null) and len(quantities) is distinct from 1
    union all
    select 3, 'discount', 'A discount may come off the price, in ' || string_agg(distinct name, ' or ' order by name)
        || '.', list_append(list(name || '=' || kind order by turn), 'none')
    from discounts
    where turn is not null
    having count(*) > 0
    union all
    select 4, 'currency_column', 'The currency of each row may be in ' || array_to_string(currencies, ' or ') || '.',
        list_append(currencies, 'none')
    from facts
    where is_money_converted or (
        select not (count(*) = 1 and bool_and(has_codes and usual_role = 'currency') is true)
            and not (count(only_code) = count(*) and count(distinct only_code) <= 1)
            and bool_and((only_value = upper(getvariable('currency'))) is true) is not true
        from contenders
        where role = 'currency'
    )
    union all
    select 5, 'currency', 'The file does not say which currency your books are in.', []
    where not exists (select 1 from roles where is_chosen and role = 'currency' and only_code is not null)
    union all
    select 6, 'date', coalesce(
        'The day of the sale may be in ' || array_to_string(dates, ' or ') || '.', 'No column is seen to hold dates.'
    ), coalesce(dates, [])
    from facts
    where dates is null
        or exists (select 1 from contenders where role = 'order_date' and rank = 4)
        or exists (select 1 from months where do_differ)
    union all
    select 7, 'locale', 'The file reads differently under ' || string_agg(locale, ' and ' order by turn)
        || ', and equally well.', list(locale order by turn)
    from best_locales
    having count(*) > 1 and not (select is_own_layout from facts)
    union all
    select if(question = 'set_aside', 8, 9), question,
        if(question = 'set_aside', 'Some rows may be no sales: ', 'Some rows may be refunds, but have no sign: ')
        || string_agg(
            name || ' is ' || quoted(cell) || ' (' || len(source_rows) || ' of ' || this_file('data_rows') || ' rows)',
            ', ' order by name, cell
        ) || '.',
        list_append(list(name || '=' || cell order by name, cell), 'none')
    from (select *, unnest(questions) as question from kinds)
    where not (select is_own_layout from facts)
    group by question
    union all
    select 10, 'negative_quantity', 'The quantity is negative, but the signs give a positive amount, on ' || count(*)
        || ' of ' || this_file('data_rows') || ' rows.', ['refund', 'signed']
    from sale_rows
    semi join rows_with_money using (source_row)
    where is_sign_open
    having count(*) > 0 and not (select is_own_layout from facts)
    union all
    select 11, 'repeats', 'Under ' || name || ', the same amount is repeated on each line of ' || order_count
        || if(order_count = 1, ' order', ' orders') || '. It may be the total of the whole order.', ['once', 'each']
    from repeats
    where not (select is_own_layout from facts)
    union all
    select 11, 'order_id', 'No column of ids is seen whose orders have the same amount on several lines.', []
    where getvariable('repeats') = 'once' and not exists (select 1 from repeats)
    union all
    select 12, 'copies', copy_count || if(copy_count = 1, ' row is an exact copy', ' rows are exact copies')
        || ' of an earlier one.', ['keep', 'reject']
    from facts
    where copy_count > 0 and not is_own_layout and getvariable('repeats') is distinct from 'once'
)

select
    name,
    finding,
    choices,
    list_contains(getvariable('answered'), name) as is_answered,
    if(name in ('discount', 'set_aside', 'refunds', 'repeats'), choices[-1], choices[1])
        as neutral  -- it leaves nothing out
from doubts
order by turn
