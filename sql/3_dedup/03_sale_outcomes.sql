-- Where each row ends, with all that is known about it.
-- Grain: one row per sales row.
select
    sales.*,
    duplicates.kept_row,
    case
        when duplicates.kept_row is not null then 'duplicate_order_id'
        else sales.failed_check
    end as reason  -- null for a kept row
from keyed_sales as sales
left join duplicates on sales.source_row = duplicates.source_row
