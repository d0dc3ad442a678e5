-- The rows that a sales format loses, repeats or makes up.
with returned as (
    select source_row::bigint as source_row, count(*) as times from given group by all
)

select source_row, coalesce(times, 0) as times
from returned
full join physical_facts using (source_row)
where times is distinct from 1 or _line is null
order by source_row
limit 1
