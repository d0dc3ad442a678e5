-- Kept sales
select
    'Kept sales by ' || dimension as title,
    value as "Group",
    row_count as "Rows",
    gross as "Gross",
    refunds as "Refunds",
    net as "Net ¤",
    dimension = 'month' as is_charted,
    count(*) over (partition by dimension) as all_rows
from net_sales
-- A single currency or status says no more than the months do.
qualify (all_rows > 1 or dimension not in ('currency', 'status'))
    and row_number() over (partition by dimension order by size desc, value asc) <= if(dimension = 'status', 10, 24)
order by dimension <> 'month', dimension asc, if(dimension = 'month', 0, size) desc, value asc
