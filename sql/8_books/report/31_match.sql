-- Match to the books
-- From the kept sales to the books' total. Both sides are summed by order id, in their own currency.
select
    match_walk.title as "Line",
    currency as "Currency",
    nullif(order_count, 0) as "Orders",
    amount as "Amount",
    order_count is null as is_total,
    count(*) over () as all_rows
from match_walk
order by match_walk.currency, line_number
limit 80
