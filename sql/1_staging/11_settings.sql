-- The settings that rules depend on, typed and ready to join.
-- Grain: one row.
with chosen as (
    select map(list(name), list(value)) as setting
    from chosen_settings
)

select
    setting['rules.duplicate_key'] as key_columns,  -- what makes two rows the same order
    setting['rules.duplicate_key'] = ['order_id'] as is_keyed_by_order_id,  -- the default key
    list_transform(key_columns, lambda name: list_position(
        ['order_id', 'order_date', 'customer_id', 'sku', 'quantity', 'amount', 'currency', 'status'],
        name
    )) as key_positions,  -- the key's places in the list of values in keyed_sales
    list_transform(setting['rules.refund_statuses'], lambda status: lower(clean_cell(status, '')))
        as refund_statuses,  -- statuses that make an amount negative
    setting['rules.negative_quantity'] = ['refund']
        as is_negative_quantity_refund,  -- else such a row is rejected
    setting['rules.max_rate_age_days'][1]::integer
        as max_rate_age_days,  -- how long a dated rate holds
    coalesce(setting['sales.columns.unit_price'], setting['sales.defaults.unit_price']) is not null
        as is_unit_price,  -- the amount column holds a price for one unit
    setting['raw_text'] = ['true'] as is_raw_text  -- no apostrophe before formula-like text
from chosen
