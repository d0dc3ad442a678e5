-- Orders that do not match the books
-- A difference is the books minus the kept sales, which include tax.
select
    order_id as "Order",
    currency as "Currency",
    sales_amount as "Sales",
    books_amount as "Books",
    difference as "Difference",
    case result
        when 'set_aside_in_sales' then 'in the books, but no sale of this run'
        when 'rejected_in_sales' then 'in the books, but rejected'
        else replace(result, '_', ' ')
    end as "Result",
    count(*) over () as all_rows
from matches
where matches.result <> 'matched'
order by matches.result <> 'differs', abs(matches.difference) desc, order_id asc, matches.currency asc
limit 20
