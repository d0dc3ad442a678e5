-- The column of ids under which most orders of several lines have the same amount on each. Copies count as one line.
with ids as (
    select name from roles where role = 'order_id'
    union
    select name from profiles where may_name_orders and fits is null and getvariable('order_id') is null
),

-- A till may start its numbers again each day.
orders as (
    select name, is_daily, count(distinct content) as line_count, min(money) = max(money) as is_repeated
    from cells
    semi join ids using (name)
    inner join rows_with_money using (source_row)
    cross join (values (true), (false)) as ways (is_daily)
    where cell <> '' and money > 0 and getvariable('amount') is not null
        and source_row not in (select unnest(source_rows) from kinds where is_refund)
    group by name, cell, is_daily, if(is_daily, at_midnight(date_text), null)
    having line_count > 1
)

select name, is_daily, count(*) filter (where is_repeated) as order_count
from orders
group by name, is_daily
having order_count * 2 >= count(*) or (getvariable('repeats') = 'once' and order_count > 0)
order by name in (select roles.name from roles) desc, is_daily desc, order_count desc, name asc
limit 1
