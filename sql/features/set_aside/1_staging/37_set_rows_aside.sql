-- A row is no sale if one of its cells has a text that the settings list.
-- Amends: stg_cells
-- Stored as: view
with named as (
    select
        *,
        list_transform(setting('set_aside_rules'), lambda rule: named_cell(sales, rule.column_name)) as cells
    from stg_cells as sales
)

select * exclude (cells) replace (coalesce(set_aside, kind_set_aside('sales', cells)) as set_aside)
from named
