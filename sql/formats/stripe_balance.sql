-- Stripe balance history: charges, payments and their refunds, before Stripe's fee.
-- For: sales
-- Also has: Fee
-- Optional: id, Source, Transfer
select
    source_row,
    coalesce(nullif("Source", ''), "id") as order_id,
    "Created (UTC)" || ' UTC' as order_date,
    shown_locale("Created (UTC)", "Amount") as locale,
    "Amount" as amount,
    "Currency" as currency,
    lower(trim("Type")) as kind,
    if(kind in ('refund', 'payment_refund'), 'refund', 'paid') as status,
    true as keeps_sign,
    coalesce(nullif("id", ''), nth(concat_ws(' ', "Source", kind, "Created (UTC)"))) as duplicate_key,
    if(kind in ('charge', 'payment', 'refund', 'payment_refund'), null, or_blank(kind)) as set_aside,
    not regexp_matches(kind, 'fee|payout|transfer|adjustment|dispute|reserve|topup|advance') as is_unknown,
    -- A payout's own row is the transfer itself, and no part of its sum.
    if(kind = 'payout' or "Source" = "Transfer" and "Source" <> '', null, "Transfer") as payout,
    kind like '%fee' as is_fee,
    "Net" as net
from export
