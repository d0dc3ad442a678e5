-- The match to the books is a proof of the month too.
-- Amends: proofs
with books as (
    select coalesce(sum(unmatched_orders), 0) as unmatched, coalesce(sum(order_count), 0) as orders from match_totals
)

select
    proofs.* replace (
        is_tried or proof = 'books' as is_tried,
        is_open or (proof = 'books' and unmatched > 0) as is_open,
        if(
            proof = 'books',
            'They agree on ' || format('{:,}', (orders - unmatched)::bigint)
            || ' of ' || counted(orders, 'order') || '.',
            detail
        ) as detail
    )
from proofs
cross join books
