-- The workbook's Differences sheet: the orders that do not match the books: those in both first, then by size.
select
    order_id,
    currency,
    replace(result, '_', ' ') as result,
    sales_amount,
    books_amount,
    difference,
    '' as checked,
    '' as comment
from matches
where matches.result <> 'matched'
order by matches.result <> 'differs', abs(difference) desc, order_id asc, currency asc
