-- Each row's key from the columns that the settings name: tieout's by their values, any other by its text.
-- Grain: one row per sales row.
select
    source_row,
    case
        when fact('is_keyed_by_order_id') then sales.order_id
        when setting('key_columns') = [] then 'row ' || source_row
        -- As JSON, so that no text in one column can pass for the border between two.
        else to_json(list_transform(setting('key_columns'), lambda name: case name
            when 'order_id' then sales.order_id
            when 'order_date' then sales.order_date::varchar
            when 'customer_id' then sales.customer_id
            when 'sku' then sales.sku
            when 'quantity' then sales.quantity::varchar
            when 'amount' then money_text(sales.amount)
            when 'currency' then sales.currency
            when 'status' then sales.status
            else clean_cell(named_cell(cells, name))
        end))::varchar
    end as duplicate_key
from stg_sales as sales
inner join stg_cells as cells using (source_row)
