-- The duplicate key that does what the user answered, and takes no other row for a duplicate.
with counts as (
    select
        count(distinct content) as different_rows,
        count(distinct order_id) as ids,
        count(distinct [order_id, sku]) filter (where order_id is not null and sku is not null) as lines
    from sale_rows
)

select
    case
        when (select bool_or(is_own_layout) from profiles) then ['order_id']
        when getvariable('repeats') = 'once' and exists (select 1 from repeats) then (
            select list_concat([if(is_chosen, role, name), 'amount'], if(is_daily, ['order_date'], []))
            from repeats
            left join roles using (name)
        )
        when getvariable('copies') = 'keep' then []
        when ids = different_rows then ['order_id']
        when lines = different_rows then ['order_id', 'sku']
        when getvariable('copies') = 'reject' then this_file('column_names')
        else []
    end as key_columns
from counts
