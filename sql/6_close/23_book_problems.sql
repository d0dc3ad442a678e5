-- Rows of the books that cannot be summed. Any row here stops the run.
-- Grain: one row per such row.
-- Only with: has_books
-- Stored as: guard
select file_number, source_row, problem
from stg_books
where problem is not null
