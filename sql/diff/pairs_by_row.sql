-- Pairs two runs on the same inputs: a row is the same row if it has the same number.
with old_rows as (
    select entry, source_row, row_number() over (partition by source_row order by entry) as copy
    from old_side
),

new_rows as (
    select entry, source_row, row_number() over (partition by source_row order by entry) as copy
    from new_side
)

-- A broken model can repeat a row. Pairing copy with copy keeps each amount counted once.
select
    old_rows.entry as old_entry,
    new_rows.entry as new_entry
from old_rows
full join new_rows on old_rows.source_row = new_rows.source_row and old_rows.copy = new_rows.copy
