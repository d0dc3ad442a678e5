-- The bridge as it is printed: past its 30th line, the smaller kinds set aside share one.
-- Grain: one row per printed line.
select
    least(line_number, 30) as line_number,
    if(count(*) = 1, min(line), 'set_aside: ' || count(*) || ' smaller kinds') as line,
    sum(row_count)::bigint as row_count,
    sum(unpriced_rows)::bigint as unpriced_rows,
    sum(converted_amount) as converted_amount,
    min(outcome) as outcome
from bridge
group by least(line_number, 30)
