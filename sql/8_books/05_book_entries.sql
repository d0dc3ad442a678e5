-- The rows of the books that are matched: not set aside, and no copy by their format's key.
-- Grain: one row per such row.
-- Stored as: view
with copies as (
    select source_row
    from stg_books
    where export_id is not null and set_aside is null
    qualify source_row > min(source_row) over (partition by export_id)
)

select source_row, order_id, currency, amount, status
from stg_books
anti join copies using (source_row)
where set_aside is null
