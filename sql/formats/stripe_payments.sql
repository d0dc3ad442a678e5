-- Stripe payments: each captured payment, less what was refunded of it, in the money that arrived.
-- `Refunded` marks the original sale, and a part refund still says `Paid`.
-- Input: sales
-- Header: .*(Created( date)? \(UTC\)|Created,.*Converted Amount).*
-- Optional: id, Created date (UTC), Created (UTC), Created, Amount Refunded, Status, Customer ID, PaymentIntent ID
-- Optional: Converted Amount, Converted Amount Refunded, Converted Currency
-- Optional: Mode, Fee, Taxes On Fee, Dispute Status, Disputed Amount, Refunded date (UTC)
-- Dates: Created date (UTC), Created (UTC), Created, Refunded date (UTC)
-- Money: Amount, Amount Refunded, Converted Amount, Converted Amount Refunded, Fee, Converted Currency, Currency
with payments as (
    select
        *,
        coalesce("Created date (UTC)" || ' UTC', "Created (UTC)" || ' UTC', "Created") as paid_at,
        coalesce("Converted Amount" <> '' and "Converted Currency" <> '', false) as is_converted,
        if(is_converted, "Converted Amount", "Amount") as paid,
        if(is_converted, "Converted Currency", "Currency") as paid_currency,
        coalesce(nullif(lower("Status"), ''), 'paid') as state,
        case
            when is_converted and "Converted Amount Refunded" <> '' then "Converted Amount Refunded"
            when lower(paid_currency) = lower("Currency") and "Amount Refunded" <> '' then "Amount Refunded"
            when state = 'refunded' or "Amount Refunded" = "Amount" then paid
        end as paid_back
    from export
)

select
    source_row,
    "id" as order_id,
    paid_at as order_date,
    file_locale() as locale,
    "Customer ID" as customer_id,
    paid as amount,
    money(paid_back) as refunded,
    nullif("Refunded date (UTC)", '') || ' UTC' as refund_date,
    paid_currency as currency,
    -- A status that is not known to be a sale is flagged.
    if(paid_back is null and regexp_matches("Amount Refunded", '[1-9]'), 'refund of unknown worth', state)
        as status,
    state as own_status,
    "id" as duplicate_key,
    'payment' as copy_key,
    "id" as shared_ids,
    concat_ws(' + ', "id", "PaymentIntent ID") as payment_ids,
    lower("Captured") in ('true', 'wahr', 'vrai', 'verdadero', 'vero', 'verdadeiro', 'waar', '1') as is_captured,
    case
        when not is_captured then 'not captured' || coalesce(': ' || nullif(lower("Status"), ''), '')
        when lower("Mode") = 'test' then 'test payment'
        -- A bank debit is captured before it clears.
        when state in ('failed', 'canceled') then state || ' payment'
    end as set_aside,
    not is_captured and lower("Captured") not in ('', 'false', 'falsch', 'faux', 'falso', 'onwaar', '0') as is_unknown,
    if(lower("Dispute Status") = 'lost', 'lost_dispute', null) as doubt_flag,
    if(lower(paid_currency) = lower("Currency"), nullif(try_money("Disputed Amount"), 0), null) as doubt_amount,
    -coalesce(try_money("Fee"), 0) - coalesce(try_money("Taxes On Fee"), 0) as part_fees,
    -try_money("Taxes On Fee") as tax_on_fees
from payments
