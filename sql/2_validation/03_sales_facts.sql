-- What the rows turned out to be. As in run_facts, a has_ column switches on a folder of sql/features.
-- Grain: one row.
-- Stored as: constant
select
    exists(select 1 from total_rows) as has_total_rows,  -- they may sum other rows
    count(*) > 0 as has_vague_ids,  -- blank or rounded ones
    fact('is_keyed_by_order_id') and count(*) = 0 as are_ids_unique  -- among the kept rows
from stg_sales
where may_be_vague(order_id)
