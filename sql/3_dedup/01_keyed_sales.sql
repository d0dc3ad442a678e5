-- Each row with the key that says which rows are the same order.
-- Grain: one row per sales row.
select
    sales.*,
    case
        when settings.is_keyed_by_order_id then sales.order_id
        -- As JSON, so that no text in one column can pass for the border between two.
        else to_json(list_select(
            [
                sales.order_id, sales.order_date::varchar, sales.customer_id, sales.sku,
                sales.quantity::varchar, money_text(sales.amount), sales.currency, sales.status
            ],
            settings.key_positions
        ))::varchar
    end as duplicate_key  -- the order id, unless the settings name other columns
from checked_sales as sales
cross join settings
