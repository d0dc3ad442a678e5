-- Refunds whose tax is not stated
-- Any tax that these paid back is still in the tax collected. Give the missing orders, or move that tax yourself.
select
    order_id as "Order",
    order_date::varchar as "Date",
    currency as "Currency",
    paid_back as "Refunded",
    if(lacks_its_order, 'the files lack its order', 'a part refund') as "Why",
    count(*) over () as all_rows
from refunds_of_unknown_tax
order by paid_back desc, source_row asc
limit 20
