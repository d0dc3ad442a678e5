-- A refund that both an order and its processor may show must be linked and dated, or else it counts twice.
-- Amends: gates
with unmet_refunds as (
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
    from unlinked_trades
    inner join unmet_refunds using (processor)
    where role = 'refund' and payment_ids = [] and gross < 0 and order_date >= first_day
        and (counts_in_period or is_in_period(order_date)) and (-gross <= largest or currency <> orders_currency)
    group by row_key, order_id, currency, gross
),

undated_refunds as (
    select orders_id, min(order_date) as earliest, max(order_date) as latest
    from links
    where role = 'refund' and not stays_kept and not is_in_orders_currency and fact('has_period')
        and order_key in (select row_key from refunds_left where refund_day is null)
    group by order_key, orders_id
    having bool_or(is_in_period(order_date))
),

-- A refund in full takes back tax, tips and gift cards. In another currency, only the order can say that it was one.
-- Rates move, so nine tenths of the charge may be all of it.
unsized_refunds as (
    select orders_id, currency, -sum(gross) filter (where stays_kept) as paid_back
    from links
    where not is_in_orders_currency
        and order_key in (select sale_key from counted_rows where not is_refund and greatest(tax, tips, gift_cards) > 0)
    group by order_key, orders_id, currency
    having bool_or(stays_kept and is_in_period(order_date))
        and paid_back >= 0.9 * coalesce(sum(gross) filter (where role = 'charge'), 0)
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
    'refund-day', null, orders_id,
    'order ' || orders_id || ' was refunded in another currency on ' || earliest || ' and again on ' || latest
    || ', but has one row for both',
    'Its refund stays on the order''s day, so post the part of this period yourself'
))
from undated_refunds
union all
select unnest(failed_proof(
    'order-refund-currency', currency, orders_id,
    'order ' || orders_id || ' shows no refund, but ' || in_words(paid_back, currency) || ' went back, which may be '
    || 'all of it',
    'Its tax, tip and gift cards would stay owed. Download that order again'
))
from unsized_refunds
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
