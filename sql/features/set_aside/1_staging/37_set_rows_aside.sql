-- A row is no sale if one of its cells has a text that the settings list.
-- Amends: stg_cells
-- Stored as: view
with named as (
    select
        *,
        list_transform(setting('set_aside_rules'), lambda rule: named_cell(sales, rule.column_name)) as cells
    from stg_cells as sales
)

select
    * exclude (cells, kind) replace (
        coalesce(set_aside, kind) as set_aside,
        coalesce(set_aside_by, if(kind is null, null, 'settings')) as set_aside_by
    )
from (select *, kind_set_aside('sales', cells) as kind from named)
