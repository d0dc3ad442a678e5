-- Shopify payouts: the charges and refunds of Shopify Payments, with signs as written.
-- Rows have no id, and one order can have two equal refunds.
-- Input: sales
select
    source_row,
    "Order" as order_id,
    "Transaction Date" as order_date,
    shown_locale("Transaction Date", "Amount") as locale,
    "Amount" as amount,
    "Currency" as currency,
    lower(trim("Type")) as kind,
    if(kind = 'refund', 'refund', 'paid') as status,
    true as keeps_sign,
    nth(concat_ws(' ', "Order", kind, "Transaction Date")) as duplicate_key,
    if(kind in ('charge', 'refund'), null, or_blank(kind)) as set_aside,
    -- Shop Cash pays for part of an order, so the reader must hear that it is left out.
    regexp_matches(kind, '^shop.cash.(credit|refund)')
    or not regexp_matches(kind, 'adjustment|chargeback|dispute|reserve|payout|fee|credit|debit|tax') as is_unknown,
    if(kind = 'payout', null, "Payout Date") as payout,
    regexp_matches(kind, 'fee|billing') as is_fee,
    "Net" as net
from export
