-- Stripe balance history: charges, payments, their refunds and their failures, before Stripe's fee.
-- Input: sales
-- Header: .*(Created \(UTC\)|Created,Available On).*
-- Optional: id, Source, Description, Transfer, Transfer Date (UTC), Transfer Date, Created (UTC), Created
-- Dates: Created (UTC), Created
-- Money: Amount, Fee, Net, Currency
with entries as (
    select
        *,
        lower("Type") as kind,
        kind in ('refund', 'payment_refund', 'refund_failure', 'payment_failure_refund', 'payment_reversal')
            as is_undoing,
        -- Old files call a payout a transfer.
        kind = 'payout' or (kind = 'transfer' and "Source" <> '' and "Source" = "Transfer") is true as is_payout,
        is_payout or kind in ('payout_failure', 'payout_cancel', 'transfer_failure') as is_bank_line
    from export
)

select
    source_row,
    coalesce(nullif("Source", ''), "id") as order_id,
    coalesce("Created (UTC)" || ' UTC', "Created") as order_date,
    file_locale() as locale,
    "Amount" as amount,
    "Currency" as currency,
    if(is_undoing, 'refund', 'paid') as status,
    true as keeps_sign,
    "id" as duplicate_key,
    concat_ws(' ', "Source", kind) as copy_key,
    if(kind in ('charge', 'payment') or is_undoing, null, or_blank(kind)) as set_aside,
    not regexp_matches(kind, 'fee|payout|transfer|adjustment|dispute|reserve|topup|advance') as is_unknown,
    case
        when is_bank_line then 'payouts'
        -- An application fee is a platform's income.
        when kind like '%fee' and kind <> 'application_fee' then 'fees'
        when kind like 'dispute%' or (
            kind = 'adjustment'
            and regexp_matches(concat("Source", ' ', "Description"), '(?i)^d[pu]_|chargeback|dispute')
        ) then 'chargebacks'
    end as statement_line,
    -try_money("Fee") as part_fees,
    money("Net") as net,
    -- A payout's own row is the transfer itself, and no part of its sum. A manual one comes off a later payout.
    case
        when is_payout and ("Transfer" = '' or coalesce("Source", '') = '') then null
        else nullif("Transfer", nullif("Source", ''))
    end as payout,
    if(is_bank_line, coalesce(nullif("Source", ''), nullif("Transfer", ''), "id"), null) as transfer_id,
    -- The date beside a manual or a failed payout is that of the later one.
    case
        when not is_bank_line or (is_payout and payout is null) then coalesce("Transfer Date (UTC)", "Transfer Date")
    end as payout_date
from entries
