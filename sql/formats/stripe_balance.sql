-- Stripe balance history: charges, payments and their refunds, before Stripe's fee.
-- Input: sales
-- Header: .*(Created \(UTC\)|Created,Available On).*
-- Needs: Fee
-- Optional: id, Source, Transfer, Created (UTC), Created
select
    source_row,
    coalesce(nullif("Source", ''), "id") as order_id,
    coalesce("Created (UTC)" || ' UTC', "Created") as order_date,
    shown_locale(coalesce("Created (UTC)", "Created"), "Amount") as locale,
    "Amount" as amount,
    "Currency" as currency,
    lower(trim("Type")) as kind,
    if(kind in ('refund', 'payment_refund'), 'refund', 'paid') as status,
    true as keeps_sign,
    coalesce(nullif("id", ''), nth(concat_ws(' ', "Source", kind, order_date))) as duplicate_key,
    if(kind in ('charge', 'payment', 'refund', 'payment_refund'), null, or_blank(kind)) as set_aside,
    not regexp_matches(kind, 'fee|payout|transfer|adjustment|dispute|reserve|topup|advance') as is_unknown,
    -- A payout's own row is the transfer itself, and no part of its sum. A manual one comes off a later payout.
    case
        when kind = 'payout' and ("Transfer" = '' or coalesce("Source", '') = '') then null
        else nullif("Transfer", nullif("Source", ''))
    end as payout,
    -- An application fee is a platform's income.
    kind like '%fee' and kind <> 'application_fee' as is_fee,
    "Net" as net
from export
