-- Stripe itemised report: the gross of each charge, refund and failure of one, before Stripe's fee.
-- `created` is in the zone that the report was asked for, so it has none of its own.
-- Input: sales
-- Header: (.*,)?(created|created_utc|effective_at|effective_at_utc)(,.*)?
-- Optional: created, created_utc, effective_at, effective_at_utc, source_id, charge_id, customer_id, payout_id
-- Optional: payment_intent_id, automatic_payout_id, automatic_payout_effective_at, automatic_payout_effective_at_utc
-- Optional: payout_expected_arrival_date
-- Dates: created, created_utc, effective_at, effective_at_utc
-- Money: gross, fee, net, currency
with entries as (
    select
        *,
        lower("reporting_category") as kind,
        kind in ('refund', 'refund_failure', 'charge_failure', 'partial_capture_reversal') as is_undoing,
        kind in ('payout', 'payout_reversal') as is_bank_line,
        coalesce("automatic_payout_effective_at", "automatic_payout_effective_at_utc") as paid_at,
        money("net") as net_amount,
        -- The report of payouts writes them positive. It is the one with their ids and no day of creation.
        if("payout_id" is not null and coalesce("created", "created_utc") is null, -1, 1) as direction
    from export
)

select
    source_row,
    coalesce(nullif("charge_id", ''), nullif("source_id", ''), "balance_transaction_id") as order_id,
    coalesce("created_utc" || ' UTC', "effective_at_utc" || ' UTC', "created", "effective_at") as order_date,
    file_locale() as locale,
    "customer_id" as customer_id,
    case when direction > 0 then "gross" when "gross" like '-%' then "gross"[2:] else '-' || "gross" end as amount,
    "currency" as currency,
    if(is_undoing, 'refund', 'paid') as status,
    true as keeps_sign,
    -- A payout and its reversal can share an id.
    nullif("balance_transaction_id", '') || ' ' || kind as duplicate_key,
    kind as copy_key,
    concat_ws(' + ', "balance_transaction_id", if(kind = 'charge', order_id, null)) as shared_ids,
    concat_ws(' + ', "charge_id", "payment_intent_id", if(kind = 'charge', "source_id", null)) as payment_ids,
    if(kind = 'charge' or is_undoing, null, or_blank(kind)) as set_aside,
    not regexp_matches(kind, 'fee|payout|transfer|adjustment|dispute|reserve|topup|advance|tax|network_cost|earning')
        as is_unknown,
    case
        when is_bank_line then 'payouts'
        when kind in ('fee', 'network_cost', 'tax') then 'fees'
        when kind in ('dispute', 'dispute_reversal') then 'chargebacks'
    end as statement_line,
    case
        when kind = 'tax' then 'tax_on_fees'
        when contains(kind, 'reserve') then 'reserves'
        when regexp_matches(kind, 'topup|transfer|advance') then 'transfers'
        when contains(kind, 'adjustment') then 'adjustments'
    end as money_kind,
    -direction * try_money("fee") as part_fees,
    direction * net_amount as net,
    if(is_bank_line, null, "automatic_payout_id") as payout,
    if(is_bank_line, coalesce(nullif("payout_id", ''), nullif("source_id", ''), "balance_transaction_id"), null)
        as transfer_id,
    if(is_bank_line, coalesce("effective_at", "effective_at_utc"), paid_at) as payout_date,
    "payout_expected_arrival_date" as arrival_date,
    if(paid_at <> '' and not is_bank_line, -net_amount, null) as part_payouts
from entries
