-- Valid rows that repeat an earlier valid row's key. An invalid row never uses up a key.
-- Grain: one row per duplicate.
with valid as not materialized (
    select source_row, duplicate_key from keyed_sales where failed_check is null
),

-- Most keys occur once, and counting them is quicker than a window over all.
repeated as (
    select duplicate_key from valid group by duplicate_key having count(*) > 1
)

select
    source_row,
    min(source_row) over (partition by duplicate_key) as kept_row  -- the first row with this key
from valid
semi join repeated using (duplicate_key)
qualify source_row > kept_row
