-- The sales with what the settings say of each row: whether it is set aside, and the cells of its key.
-- Grain: one row per sales row.
-- Only with: has_row_settings
-- Otherwise: stg_corrected_sales
-- Stored as: view
with named as (
    select
        *,
        list_transform(
            list_transform(setting('set_aside_rules'), lambda rule: rule.column_name) || setting('key_columns'),
            lambda name: coalesce(sales_cell(sales, name), named_cells[name])
        ) as cells
    from stg_corrected_sales as sales
)

select
    * exclude (cells) replace (
        coalesce(set_aside, kind_set_aside('sales', cells)) as set_aside,
        if(
            setting('has_own_key'),
            to_json(list_transform(
                cells[len(setting('set_aside_rules')) + 1:], lambda cell: clean_cell(cell)
            ))::varchar,
            own_key
        ) as own_key
    )
from named
