-- Orders that do not match the books
-- A difference is the books less the sales.
select
    order_id as "Order",
    currency as "Currency",
    sales_amount as "Sales",
    books_amount as "Books",
    difference as "Difference",
    replace(result, '_', ' ') as "Result",
    count(*) over () as all_rows
from matches
where matches.result <> 'matched'
order by matches.result <> 'differs', abs(matches.difference) desc, order_id asc, matches.currency asc
limit 20
