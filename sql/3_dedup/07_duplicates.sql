-- Valid rows that repeat an earlier valid row's key. An invalid row never uses up a key.
-- Grain: one row per duplicate.
select
    source_row,
    min(source_row) over (partition by duplicate_key) as kept_row  -- the first row with this key
from keyed_sales
where failed_check is null
qualify source_row > kept_row
