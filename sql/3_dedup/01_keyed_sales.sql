-- Each row with the key that says which rows are the same order.
-- Grain: one row per sales row.
-- Stored as: view
select
    *,
    coalesce(export_id, order_id) as duplicate_key  -- the order id, unless the export's format has a key of its own
from checked_sales
