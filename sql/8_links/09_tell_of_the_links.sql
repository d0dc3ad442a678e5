-- The proof of the orders is tried if any names a processor among the files, or has a charge.
-- Amends: proofs
with orders as (
    select count(*) as named, count(paid_into) as charged
    from order_payments
    where is_in_period(order_date)
        and (paid_into is not null or (processor is not null and gross > 0 and not is_pending))
),

refunds as (
    select count(*) as orderless from refunds_of_unknown_tax where lacks_its_order
)

select
    proofs.* replace (
        is_tried or (proof = 'orders' and named > 0) as is_tried,
        is_open or (proof = 'orders' and charged < named) as is_open,
        is_partial or (proof = 'orders' and orderless > 0) as is_partial,
        if(
            proof = 'orders' and named > 0,
            'A charge was found for ' || format('{:,}', charged) || ' of the ' || counted(named, 'order')
            || ' paid through these processors.',
            detail
        ) || if(
            proof = 'orders' and orderless > 0,
            ' The files lack the order of ' || counted(orderless, 'refund') || ', so the tax may be too high. An '
            || 'earlier export of the orders would show it.',
            ''
        ) as detail
    )
from proofs
cross join orders
cross join refunds
