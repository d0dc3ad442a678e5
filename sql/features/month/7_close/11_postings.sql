-- Every cent that passed through a shop or processor, with its name. Each figure of the month is a sum of these.
-- Grain: one row per export row and part of it that is not zero.
-- Stored as: view
with sold as (
    -- Of a refund, only the tax is told apart.
    select
        source_row, channel, currency, order_date, tax,
        if(is_refund, null, columns(['goods', 'discounts', 'shipping', 'tips', 'gift_cards'])),
        if(is_refund, amount - coalesce(tax, 0), coalesce(refunds, 0) - refunded)::decimal(18, 6) as refunds,
        amount
    from counted_rows
    where line = 'sales'
),

split as (
    select
        * exclude (amount),
        (
            amount - refunds - coalesce(goods, 0) - coalesce(discounts, 0) - coalesce(shipping, 0) - coalesce(tax, 0)
            - coalesce(tips, 0) - coalesce(gift_cards, 0)
        )::decimal(18, 6) as unsplit
    from sold
),

sales as (
    unpivot split on goods, discounts, shipping, tax, tips, gift_cards, refunds, unsplit into name line value amount
),

moved as not materialized (
    select *, coalesce(written_date, payout_day) as day from counted_rows where line <> 'none'
),

corrected as (
    select *
    from moved
    where line = 'sales' and (amount <> written_amount or currency <> written_currency or order_date <> written_date)
),

parts (source_row, channel, currency, day, line, kind, amount) as (
    select source_row, channel, currency, order_date, line, '', amount from sales
    union all
    select source_row, channel, written_currency, day, line, if(line = 'other', set_aside, ''), written_amount
    from moved
    where line not in ('sales', 'payouts')
    union all
    select source_row, channel, written_currency, day, 'fees', '', fees from moved
    union all
    select
        source_row, channel, written_currency, day, 'other', coalesce(set_aside, 'on rows of sales, like cash'), other
    from moved
    union all
    select source_row, channel, written_currency, day, 'other', 'rows that do not add up', gap from moved
    union all
    select source_row, channel, written_currency, payout_day, line, transfer_id, written_amount
    from moved
    where line = 'payouts'
    union all
    select source_row, channel, paid_currency, coalesce(payout_day, day), 'payouts', coalesce(payout, ''), paid_out
    from moved
    -- A payout that has a row of its own is not paid a second time by its members.
    where coalesce(payout, '') not in (select transfer_id from counted_rows where transfer_id is not null)
    union all
    -- A correction takes the row as the processor counted it, and leaves it as the sales have it.
    select
        source_row, channel, unnest([written_currency, currency]), unnest([day, order_date]), 'corrections', '',
        unnest([written_amount, -amount])
    from corrected
    union all
    select
        source_row, channel, unnest([written_currency, paid_currency]), day, 'other', 'currency conversion',
        unnest([-written_amount, net])
    from moved
    where paid_currency <> written_currency
)

select
    source_row,
    channel,
    currency,
    day,  -- null if the row's date is unreadable, which counts as inside the period
    line,  -- as in statement_lines
    kind,  -- for other, what it is; for payouts, which one
    amount  -- as it adds to what the seller is owed
from parts
where amount <> 0
