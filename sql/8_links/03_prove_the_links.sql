-- Money that two files may both show must be linked, or else it counts twice.
-- Amends: gates
with loose as (
    select trades.*
    from trades
    anti join links using (row_key)
    where role <> 'order' and exists (select 1 from file_channels where is_shop)
),

nearby_charges as (
    select processor, order_date + unnest([-3, -2, -1, 0, 1, 2, 3]) as day, order_date, order_id, currency, gross
    from loose
    where role = 'charge' and not names_its_order(payment_ids)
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

unmet_refunds as (
    select
        coalesce(links.processor, orders.processor) as processor,
        orders.currency as orders_currency,
        is_in_period(coalesce(refunds_left.refund_day, orders.order_date)) as counts_in_period,
        min(orders.order_date) as first_day,
        max(coalesce(refunds_left.refund_left, orders.refunded)) as largest,
        arg_max(orders.order_id, coalesce(refunds_left.refund_left, orders.refunded)) as example
    from trades as orders
    left join refunds_left using (row_key)
    left join links on orders.row_key = links.order_key
    where orders.role = 'order'
    group by all
    having largest > 0
),

nameless_refunds as (
    select order_id, currency, gross, min(example) as example
    from loose
    inner join unmet_refunds using (processor)
    where role = 'refund' and payment_ids = [] and gross < 0 and order_date >= first_day
        and (counts_in_period or is_in_period(order_date)) and (-gross <= largest or currency <> orders_currency)
    group by row_key, order_id, currency, gross
),

-- An order that was not yet paid when it was downloaded has no day of payment to find its charge by.
unpaid_orders as (
    select orders.order_id, orders.currency, orders.gross, charges.order_id as charge, charges.order_date as charged_on
    from (select * from order_payments where is_pending and paid_into is null) as orders
    asof join (select * from loose where role = 'charge' and not names_its_order(payment_ids)) as charges
        on orders.processor = charges.processor and orders.currency = charges.currency
        and orders.gross = charges.gross and orders.order_date <= charges.order_date
    where charges.order_date <= orders.order_date + 30
        and (is_in_period(orders.order_date) or is_in_period(charges.order_date))
),

undated_refunds as (
    select orders_id, min(order_date) as earliest, max(order_date) as latest
    from links
    where role = 'refund' and not stays_kept and not is_in_orders_currency and fact('has_period')
        and order_key in (select row_key from refunds_left where refund_day is null)
    group by order_key, orders_id
    having bool_or(is_in_period(order_date))
),

-- A report with a balance has a row for every refund of its days. Only what a gift card paid can go back to that.
rowless_refunds as (
    select orders.order_id, orders.currency, refund_left, title
    from order_payments as orders
    inner join refunds_left using (row_key)
    inner join channels on orders.paid_into = channels.channel
    where refund_left >= 1 + greatest(gross - paid, 0) and refund_day is null and is_in_period(order_date)
        and has_balance and last_day + 14 >= setting('last_day')
        and row_key not in (select links.order_key from links where role = 'refund' and not stays_kept)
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
    'refund-day', null, orders_id,
    'order ' || orders_id || ' was refunded in another currency on ' || earliest || ' and again on ' || latest
    || ', but has one row for both',
    'Its refund stays on the order''s day, so post the part of this period yourself'
))
from undated_refunds
union all
select unnest(failed_proof(
    'charge-without-order', currency, order_id,
    'the charge of ' || in_words(gross, currency) || ' on ' || order_date || ' pays order ' || order_id
    || ', which the orders lack',
    'Give the download of the orders that has it, which may be last month''s'
))
from loose
where role = 'charge' and names_its_order(payment_ids) and order_date is not null and is_in_period(order_date)
union all
select unnest(failed_proof(
    'refund-without-order', currency, order_id,
    'the refund ' || order_id || ' of ' || in_words(-gross, currency) || ' names no order, while order ' || example
    || ' shows a refund that has no row',
    'They may be one refund that counts twice. Give a report that names the charge of each refund'
))
from nameless_refunds
union all
select unnest(failed_proof(
    'order-refund-without-row', currency, order_id,
    'order ' || order_id || ' shows ' || in_words(refund_left, currency) || ' as refunded, which ' || title
    || ' does not',
    'It may have been paid after the period, and would then count twice. Give a later download of that too'
))
from rowless_refunds
union all
select unnest(failed_proof(
    'order-overpaid', currency, order_id,
    'order ' || order_id || ' is of ' || in_words(gross, currency) || ', but its charges come to ' || money_text(paid),
    'Download the orders again, since it may have been changed after it was paid'
))
from order_payments
where paid >= gross + 1 and is_in_period(order_date)
