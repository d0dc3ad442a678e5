-- Each row with the key that says which rows are the same order.
-- Grain: one row per sales row.
-- Stored as: view
select
    *,
    case
        when setting('is_keyed_by_order_id') then order_id
        -- As JSON, so that no text in one column can pass for the border between two.
        else to_json(list_transform(setting('key_columns'), lambda name: case name
            when 'order_id' then order_id
            when 'order_date' then order_date::varchar
            when 'customer_id' then customer_id
            when 'sku' then sku
            when 'quantity' then quantity::varchar
            when 'amount' then money_text(amount)
            when 'currency' then currency
            when 'status' then status
        end))::varchar
    end as duplicate_key  -- the order id, unless the settings name other columns
from checked_sales
