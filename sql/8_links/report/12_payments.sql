-- Orders by how they were paid
-- Each order counts once, in the shop's statement. What no file shows as paid stays in the shop's clearing account.
select
    paid_through as "Paid through",
    coalesce(paid_into, 'no file') as "Charge found in",
    currency,
    order_count as "Orders",
    ordered as "Ordered",
    paid as "Paid",
    not_shown as "Not shown as paid",
    'Orders in ' || currency || ' by how they were paid' as title,
    count(*) over (partition by currency) as all_rows
from payment_totals
qualify row_number() over (partition by currency order by ordered desc, paid_through asc, paid_into asc) <= 20
order by currency asc, ordered desc, paid_through asc, paid_into asc
