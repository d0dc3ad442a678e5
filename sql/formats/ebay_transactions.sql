-- eBay transactions: the gross amount of each order and refund.
-- `--` is a blank cell, and a refund has no quantity.
-- Input: sales
-- Header: .*Transaction (creation )?date.*
-- Optional: Transaction date, Transaction creation date, Buyer username, Custom label, Quantity
-- Optional: Payout ID, Payout currency, Net amount
with entries as (
    select source_row, regexp_replace(columns(* exclude (source_row)), '^\s*--\s*$', '') from export
),

file as (
    select shown_locale(coalesce("Transaction date", "Transaction creation date"), "Gross transaction amount")
        as own_locale
)

select
    source_row,
    "Order number" as order_id,
    coalesce("Transaction date", "Transaction creation date") as order_date,
    own_locale as locale,
    "Buyer username" as customer_id,
    "Custom label" as sku,
    coalesce(nullif("Quantity", ''), '1') as quantity,
    "Gross transaction amount" as amount,
    coalesce(nullif("Transaction currency", ''), "Payout currency") as currency,
    lower(trim("Type")) as kind,
    if(kind = 'refund', 'refund', 'paid') as status,
    true as keeps_sign,
    case
        when kind not in ('order', 'refund') then or_blank(kind)
        when amount = '' and bool_or(amount <> '') over (partition by order_id, kind)
            then 'further line of an order'
    end as set_aside,
    not regexp_matches(kind, 'order|refund|label|fee|hold|transfer|payout|adjustment|claim|dispute|charge|purchase')
        as is_unknown,
    nth(concat_ws(' ', order_id, kind, order_date, amount <> '')) as duplicate_key,
    -- A payout's own row is the transfer itself, and no part of its sum.
    if(kind = 'payout' or "Net amount" is null, null, "Payout ID") as payout,
    "Payout currency" as payout_currency,
    contains(kind, 'fee') as is_fee,
    "Net amount" as net
from entries cross join file
