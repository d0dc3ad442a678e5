-- Stripe itemised report: the gross of each charge, refund and failure of one, before Stripe's fee.
-- `created` is in the zone that the report was asked for, so it has none of its own.
-- Input: sales
-- Header: (.*,)?(created|created_utc|effective_at|effective_at_utc)(,.*)?
-- Optional: created, created_utc, effective_at, effective_at_utc, source_id, charge_id, customer_id, payout_id
-- Optional: automatic_payout_id, automatic_payout_effective_at, automatic_payout_effective_at_utc
-- Dates: created, created_utc, effective_at, effective_at_utc
-- Money: gross, fee, net, currency
with entries as (
    select
        *,
        lower("reporting_category") as kind,
        kind in ('refund', 'refund_failure', 'charge_failure', 'partial_capture_reversal') as is_undoing,
        kind in ('payout', 'payout_reversal') as is_bank_line,
        coalesce("automatic_payout_effective_at", "automatic_payout_effective_at_utc") as paid_at,
        money("net") as net_amount
    from export
),

file as (
    -- The report of payouts writes them positive, and has nothing else.
    select if(bool_and(is_bank_line) and bool_and(net_amount > 0 or kind <> 'payout'), -1, 1) as direction
    from entries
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
    if(kind = 'charge' or is_undoing, null, or_blank(kind)) as set_aside,
    not regexp_matches(kind, 'fee|payout|transfer|adjustment|dispute|reserve|topup|advance|tax|network_cost|earning')
        as is_unknown,
    case
        when is_bank_line then 'payouts'
        when kind in ('fee', 'network_cost', 'tax') then 'fees'
        when kind in ('dispute', 'dispute_reversal') then 'chargebacks'
    end as statement_line,
    -direction * try_money("fee") as part_fees,
    direction * net_amount as net,
    if(is_bank_line, null, "automatic_payout_id") as payout,
    if(is_bank_line, coalesce(nullif("payout_id", ''), nullif("source_id", ''), "balance_transaction_id"), null)
        as transfer_id,
    if(is_bank_line, coalesce("effective_at", "effective_at_utc"), paid_at) as payout_date,
    if(paid_at <> '' and not is_bank_line, -net_amount, null) as part_payouts
from entries
cross join file
