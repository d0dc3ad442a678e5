-- Where each row ends, with all that is known about it.
-- Grain: one row per sales row.
-- Stored as: view
-- Stable: source_row, order_id, order_date, customer_id, sku, quantity, amount, currency
-- Stable: rate, converted_amount, status, reason
select
    sales.*,
    duplicates.kept_row,
    duplicates.source_row is not null as fails_duplicate_order_id,  -- check 7, which only valid rows reach
    if(fails_duplicate_order_id, 'duplicate_order_id', sales.failed_check) as reason,  -- null for a kept row
    case when reason is null then 'kept' when reason = 'set_aside' then reason else 'rejected' end
        as outcome,  -- kept, rejected or set_aside
    reason is null as is_kept,  -- it is in the total
    coalesce('set_aside: ' || sales.set_aside, reason, 'kept') as bridge_line  -- kept, the reason, or the kind
from keyed_sales as sales
left join duplicates on sales.source_row = duplicates.source_row
