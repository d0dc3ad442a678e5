-- Shopify payouts: the charges and refunds of Shopify Payments, with signs as written.
-- Rows have no id, and one order can have two equal refunds.
-- Input: sales
-- Optional: Fee, Payout Status, Payout ID
-- Dates: Transaction Date, Payout Date
-- Money: Amount, Fee, Net, Currency
with entries as (
    select *, lower("Type") as kind, replace(kind, '_', ' ') as words, money("Net") as net_amount from export
)

select
    source_row,
    "Order" as order_id,
    "Transaction Date" as order_date,
    file_locale() as locale,
    "Amount" as amount,
    "Currency" as currency,
    if(words in ('refund', 'refund failure', 'payment failure'), 'refund', 'paid') as status,
    true as keeps_sign,
    words = 'marketplace sales tax' as is_part,
    "Order" || ' ' || kind as copy_key,
    if(kind = 'charge' or status = 'refund' or is_part, null, or_blank(kind)) as set_aside,
    -- Shop Cash pays for part of an order, so the reader must hear that it is left out.
    regexp_matches(words, '^shop cash (credit|refund)')
    or not regexp_matches(kind, 'adjustment|chargeback|dispute|reserve|payout|fee|credit|debit|tax') as is_unknown,
    case
        when kind = 'payout' then 'none'  -- the rows that it pays say so themselves
        when regexp_matches(kind, 'fee|billing') then 'fees'
        when regexp_matches(kind, 'chargeback|dispute') and not contains(kind, 'hold') then 'chargebacks'
    end as statement_line,
    if(is_part, try_money("Amount"), null) as part_tax,
    -try_money("Fee") as part_fees,
    net_amount as net,
    -- Two payouts can share a date.
    if(kind = 'payout', null, "Payout Date" || coalesce(' id ' || nullif("Payout ID", ''), '')) as payout,
    "Payout Date" as payout_date,
    case
        when "Payout Date" <> '' and coalesce(replace(lower("Payout Status"), '_', ' ') in ('paid', 'in transit'), true)
            then -net_amount
    end as part_payouts
from entries
