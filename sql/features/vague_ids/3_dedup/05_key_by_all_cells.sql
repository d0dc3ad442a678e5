-- Where the key rests on such an id, two rows are the same order only if all their cells are equal.
-- Amends: keyed_sales
-- Stored as: view
with written as (
    select source_row, [unpack(clean_cell(columns(* exclude (source_row))))] as cells
    from raw_export
    where source_row in (select source_row from vague_ids)
),

-- The values tell apart two equal rows of which one was corrected.
keys as (
    select
        source_row,
        'cells ' || md5(to_json((cells, order_date, customer_id, sku, quantity, amount, currency, status))) as whole_key
    from stg_sales
    inner join written using (source_row)
    where if(fact('has_duplicate_key'), 'order_id' in setting('key_columns'), export_id is null)
)

select sales.* replace (coalesce(keys.whole_key, sales.duplicate_key) as duplicate_key)
from keyed_sales as sales
left join keys using (source_row)
