-- Each row with the key that says which rows are the same order.
-- Grain: one row per sales row.
-- Stored as: view
select
    *,
    case
        when fact('is_keyed_by_order_id') then order_id
        when not setting('has_own_key') then coalesce(own_key, order_id)
        when setting('key_columns') = [] then 'row ' || source_row
        -- As JSON, so that no text in one column can pass for the border between two.
        else to_json(list_transform(setting('key_columns'), lambda name, place: case name  -- noqa: PRS, LT01
            when 'order_id' then order_id
            when 'order_date' then order_date::varchar
            when 'customer_id' then customer_id
            when 'sku' then sku
            when 'quantity' then quantity::varchar
            when 'amount' then money_text(amount)
            when 'currency' then currency
            when 'status' then status
            else json_extract_string(own_key, place - 1)
        end))::varchar
    end as duplicate_key  -- the order id, unless a format or the settings say otherwise
from checked_sales
