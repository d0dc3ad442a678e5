-- The kept total of each month in which it changes.
with sides as (
    select true as is_old, shown_figure(order_date) as day, converted_amount from old_side
    union all
    select false as is_old, shown_figure(order_date) as day, converted_amount from new_side
)

select
    regexp_extract(day, '^\d{4}-\d\d') as month,
    coalesce(sum(converted_amount) filter (where is_old), 0) as old_total,
    coalesce(sum(converted_amount) filter (where not is_old), 0) as new_total
from sides
group by month
having old_total <> new_total
