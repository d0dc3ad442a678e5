-- Stripe balance history: charges, payments, their refunds and their failures, before Stripe's fee.
-- Input: sales
-- Header: .*(Created \(UTC\)|Created,Available On).*
-- Optional: id, Source, Description, Transfer, Transfer Date (UTC), Transfer Date, Created (UTC), Created
-- Optional: Available On (UTC), Available On
-- Dates: Created (UTC), Created
-- Money: Amount, Fee, Net, Currency
with entries as (
    select
        *,
        lower("Type") as kind,
        kind in ('refund', 'payment_refund', 'refund_failure', 'payment_failure_refund', 'payment_reversal')
        -- A refund that failed can be an adjustment.
        or (kind = 'adjustment' and regexp_matches(concat("Source", ' ', "Description"), '(?i)^(re|pyr)_| refund fail'))
            as is_undoing,
        -- Old files call a payout a transfer.
        kind = 'payout' or (kind = 'transfer' and "Source" <> '' and "Source" = "Transfer") is true as is_payout,
        is_payout or kind in ('payout_failure', 'payout_cancel', 'transfer_failure') as is_bank_line,
        money("Net") as net_amount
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
    concat_ws(' + ', "id", if(kind in ('charge', 'payment'), "Source", null)) as shared_ids,
    -- The source of a refund is its charge in some files, and the refund itself in others.
    if(regexp_matches("Source", '^(re|pyr)_'), null, "Source") as payment_ids,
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
    case
        when kind = 'tax_fee' then 'tax_on_fees'
        when contains(kind, 'reserve') then 'reserves'
        when regexp_matches(kind, 'topup|transfer|advance') then 'transfers'
        when kind = 'adjustment' then 'adjustments'
    end as money_kind,
    -try_money("Fee") as part_fees,
    net_amount as net,
    -- A payout's own row is the transfer itself, and no part of its sum. A manual one comes off a later payout.
    case
        when is_payout and "Transfer" <> '' and coalesce("Source", '') = '' then null
        when is_payout and "Transfer" in ('', "Source") and named.payout_id is not null then null
        when "Transfer" = "Source" then ''
        else "Transfer"
    end as payout,
    if(is_bank_line, coalesce(nullif("Source", ''), nullif("Transfer", ''), "id"), null) as transfer_id,
    -- The date beside a manual or a failed payout is that of the later one.
    case
        when not is_bank_line or (is_payout and payout is null) then coalesce("Transfer Date (UTC)", "Transfer Date")
    end as payout_date,
    if(is_payout, coalesce("Available On (UTC)", "Available On"), null) as arrival_date,
    if(payout <> '' and coalesce("Transfer Date (UTC)", "Transfer Date") <> '', -net_amount, null) as part_payouts
from entries
left join (select distinct "Transfer" as payout_id from export where "Transfer" <> '') as named on "Source" = payout_id
