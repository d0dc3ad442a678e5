-- A sale, split into the parts that its export names. Its tax has a file of its own.
-- The refund of a shop's order is the shop's.
-- Grain: one row per export row and part of it.
-- Stored as: view
with sold as (
    select
        source_row, coalesce(shop, channel) as channel, currency, order_date as day,
        if(shop is null, payout, null) as payout, paid_currency, is_refund, tax as stated_tax,
        if(is_refund, null, columns(['goods', 'discounts', 'shipping'])),
        if(
            is_refund,
            amount - coalesce(tax, 0) - coalesce(tips, 0) - coalesce(gift_cards, 0),
            coalesce(refunds, 0) - refunded
        )::decimal(18, 6) as refunds,
        tips, gift_cards, amount
    from counted_rows
    where line = 'sales'
),

split as (
    select
        * exclude (amount),
        (
            amount - refunds - coalesce(goods, 0) - coalesce(discounts, 0) - coalesce(shipping, 0)
            - coalesce(stated_tax, 0) - coalesce(tips, 0) - coalesce(gift_cards, 0)
        )::decimal(18, 6) as unsplit
    from sold
),

parts as (
    unpivot split on goods, discounts, shipping, tips, gift_cards, refunds, unsplit into name line value amount
)

select
    source_row, channel, currency, day, line, '' as kind, amount,
    if(currency = paid_currency, payout, null) as payout,
    if(is_refund or line = 'refunds', 'refunds', 'sales') as heading
from parts
