-- Shopify payouts: the charges and refunds of Shopify Payments, with signs as written.
-- Rows have no id, and one order can have two equal refunds.
-- Input: sales
-- Optional: Fee, Payout Status, Payout ID
-- Dates: Transaction Date, Payout Date
-- Money: Amount, Fee, Net, Currency
with entries as (
    select
        *,
        lower("Type") as kind,
        replace(kind, '_', ' ') as words,
        -- Shop Cash and Collective pay for orders as a card does.
        case
            when words in ('charge', 'shop cash credit', 'shopify collective credit') then 'charge'
            when words in (
                'refund', 'refund failure', 'payment failure', 'shop cash refund debit', 'shop cash credit reversal',
                'shop cash refund debit reversal', 'shopify collective credit reversal'
            ) then 'refund'
            when words = 'marketplace sales tax' or starts_with(words, 'tax adjustment') then 'tax'
        end as family,
        money("Net") as net_amount
    from export
)

select
    source_row,
    "Order" as order_id,
    "Transaction Date" as order_date,
    file_locale() as locale,
    "Amount" as amount,
    "Currency" as currency,
    if(family = 'refund', 'refund', 'paid') as status,
    true as keeps_sign,
    family = 'tax' as is_part,
    "Order" || ' ' || kind as copy_key,
    'order ' || nullif("Order", '') as payment_ids,
    'payouts' as shared_ids,
    if(family is null, or_blank(kind), null) as set_aside,
    not regexp_matches(words, '\b(adjustment|chargeback|dispute|reserved?|payout|fee|billing|credit|debit)\b')
        as is_unknown,
    case
        when kind = 'payout' then 'none'  -- the rows that it pays say so themselves
        when regexp_matches(words, '\b(fee|billing)\b') then 'fees'
        when regexp_matches(words, '\b(chargeback|dispute)\b') and not contains(words, ' hold') then 'chargebacks'
    end as statement_line,
    case
        when regexp_matches(words, '\b(reserved?|hold)\b') then 'reserves'
        when words like 'shop cash%billing%' then 'advertising'
        when words like 'shopify collective debit%' then 'purchases'
        when statement_line is null and not is_unknown then 'adjustments'
    end as money_kind,
    if(is_part, try_money("Amount"), null) as part_tax,
    -try_money("Fee") as part_fees,
    net_amount as net,
    -- Two payouts can share a date.
    if(kind = 'payout', null, "Payout Date" || coalesce(' id ' || nullif("Payout ID", ''), '')) as payout,
    "Payout Date" as payout_date,
    "Payout Status" as payout_status,
    case
        when "Payout Date" <> '' and coalesce(replace(lower("Payout Status"), '_', ' ') in ('paid', 'in transit'), true)
            then -net_amount
    end as part_payouts
from entries
