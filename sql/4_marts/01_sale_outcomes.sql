-- Where each row ends, with all that is known about it.
-- Grain: one row per sales row.
-- Stored as: view
select
    sales.*,
    duplicates.kept_row,
    duplicates.kept_row is not null as fails_duplicate_order_id,  -- check 7, which only valid rows reach
    if(fails_duplicate_order_id, 'duplicate_order_id', sales.failed_check) as reason,  -- null for a kept row
    if(reason is null, 'kept', 'rejected') as outcome,  -- kept or rejected
    reason is null as is_kept,  -- it is in the total
    coalesce(reason, 'kept') as bridge_line  -- kept, or the reason
from keyed_sales as sales
left join duplicates on sales.source_row = duplicates.source_row
