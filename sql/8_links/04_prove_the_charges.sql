-- A charge and an order that may be the same sale must be linked, or else it counts twice.
-- Amends: gates
with nameless_charges as (
    select * from unlinked_trades where role = 'charge' and not names_its_order(payment_ids)
),

nearby_charges as (
    select processor, order_date + unnest([-3, -2, -1, 0, 1, 2, 3]) as day, order_date, order_id, currency, gross
    from nameless_charges
),

charges_by_day as (
    select
        processor,
        day,
        bool_or(is_in_period(order_date)) as touches_period,
        arg_min(order_id || ' of ' || in_words(gross, currency), (abs(order_date - day), order_id)) as example
    from nearby_charges
    group by processor, day
),

-- An order that was not yet paid when it was downloaded has no day of payment to find its charge by.
unpaid_orders as (
    select orders.order_id, orders.currency, orders.gross, charges.order_id as charge, charges.order_date as charged_on
    from (select * from order_payments where is_pending and paid_into is null) as orders
    asof join nameless_charges as charges
        on orders.processor = charges.processor and orders.currency = charges.currency
        and orders.gross = charges.gross and orders.order_date <= charges.order_date
    where charges.order_date <= orders.order_date + 30
        and (is_in_period(orders.order_date) or is_in_period(charges.order_date))
)

select * from gates
union all
select unnest(failed_proof(
    'order-without-charge', currency, order_id,
    'order ' || order_id || ' of ' || in_words(gross, currency) || ' names ' || paid_through
    || ' and has no charge, while a charge of those days has no order (' || example || ')',
    'They may be one sale that counts twice. Give downloads that cover the same days, or correct the amount'
))
from order_payments as orders
inner join charges_by_day as charges on orders.processor = charges.processor and orders.order_date = charges.day
where paid_into is null and gross > 0 and not is_pending and (touches_period or is_in_period(order_date))
union all
select unnest(failed_proof(
    'order-without-charge', currency, order_id,
    'order ' || order_id || ' of ' || in_words(gross, currency) || ' was not yet paid when it was downloaded, and the '
    || 'equal charge ' || charge || ' on ' || charged_on || ' has no order',
    'They may be one sale that counts twice. Download that order again'
))
from unpaid_orders
union all
select unnest(failed_proof(
    'charge-without-order', currency, order_id,
    'the charge of ' || in_words(gross, currency) || ' on ' || order_date || ' pays order ' || order_id
    || ', which the orders lack',
    'Give the download of the orders that has it, which may be last month''s'
))
from unlinked_trades
where role = 'charge' and names_its_order(payment_ids) and order_date is not null and is_in_period(order_date)
union all
select unnest(failed_proof(
    'order-overpaid', currency, order_id,
    'order ' || order_id || ' is of ' || in_words(gross, currency) || ', but its charges come to ' || money_text(paid),
    'Download the orders again, since it may have been changed after it was paid'
))
from order_payments
where paid >= gross + 1 and is_in_period(order_date)
