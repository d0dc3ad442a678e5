-- A locale that reads every row that any locale can, among them at least a twentieth that the default cannot.
-- Grain: one row, or none.
with rows_read as (
    select
        *,
        day is not null and (is_stored or number is not null) as is_read,
        bool_or(is_read) over (partition by source_row) as is_readable,
        bool_or(is_read and turn = 0) over (partition by source_row) as is_read_by_default
    from other_readings
)

select
    locale,
    turn,
    count_if(is_read and not is_read_by_default)::bigint as row_count  -- that only it reads
from rows_read
group by locale, turn
having bool_and(is_read or not is_readable) and row_count > 0 and row_count * 20 >= count(*)
order by turn
limit 1
