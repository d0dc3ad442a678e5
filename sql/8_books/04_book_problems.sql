-- Rows of the books that cannot be summed. Any row here stops the run.
-- Grain: one row per such row.
-- Stored as: guard
select file_number, source_row, problem
from stg_books
where problem is not null
union all
select
    file_number,
    source_row,
    quoted(order_id) || ' is in the books again, with another amount. Keep the newer download' as problem
from stg_books
where export_id is not null and set_aside is null
qualify amount <> first(amount) over (partition by export_id order by source_row)
