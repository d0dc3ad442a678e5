-- The first key under which no two rows are the same, so that no line is lost. It is [] if there is none.
with named as (
    select
        list_position(this_file('column_names'), min(name) filter (where role = 'order_id')) as id_place,
        list_position(this_file('column_names'), min(name) filter (where role = 'sku')) as sku_place,
        bool_or(is_unique) filter (where role = 'order_id') as is_id_unique
    from roles
),

listed as (
    select [*columns(this_file('column_names'))] as texts from written_rows
),

repeats as (
    select 1 from listed cross join named
    group by clean_cell(texts[id_place]), clean_cell(texts[sku_place])
    having count(*) > 1
)

select
    case
        when is_id_unique then ['order_id']
        when id_place + sku_place > 0 and not exists (select 1 from repeats) then ['order_id', 'sku']
        else []
    end as key_columns
from named
