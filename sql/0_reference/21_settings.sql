-- The settings that rules depend on, typed. Other SQL reads them as setting('name').
-- Grain: one row.
-- Stored as: constant
with chosen as (
    select
        map(list(name), list(value)) as setting,
        map(list(name), list(clean_cell(value[1]))) as first_value
    from chosen_settings
)

select
    setting['rules.duplicate_key'] as key_columns,  -- what makes two rows the same order
    key_columns = ['order_id'] as is_keyed_by_order_id,  -- the default key
    list_transform(setting['rules.refund_statuses'], lambda status: lower(clean_cell(status)))
        as refund_statuses,  -- statuses that make an amount negative
    list_transform(
        list_concat(setting['rules.sale_statuses'], setting['sales.defaults.status']),
        lambda status: lower(clean_cell(status))
    ) as further_sale_statuses,  -- those that the settings vouch for, the default status among them
    first_value['rules.negative_quantity'] = 'refund'
        as is_negative_quantity_refund,  -- else such a row is rejected
    first_value['rules.max_rate_age_days']::integer as max_rate_age_days,  -- how long a dated rate holds
    coalesce(setting['sales.columns.unit_price'], setting['sales.defaults.unit_price']) is not null
        as is_unit_price,  -- the amount column holds a price for one unit
    first_value['raw_text'] = 'true' as is_raw_text,  -- no apostrophe before formula-like text
    map_from_entries(list_filter(map_entries(first_value), lambda entry: entry.key like '%.defaults.%'))
        as cell_defaults,  -- what stands in for blank cells, by the setting's name
    cardinality(cell_defaults) > 0 as has_defaults  -- some cell has a default
from chosen
