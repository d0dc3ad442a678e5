-- Stripe payments: each captured payment, less what was refunded of it, in the money that arrived.
-- `Refunded` marks the original sale, and a part refund still says `Paid`.
-- Input: sales
-- Header: .*(Created( date)? \(UTC\)|Created,.*Converted Amount).*
-- Optional: id, Created date (UTC), Created (UTC), Created, Amount Refunded, Status, Customer ID
-- Optional: Converted Amount, Converted Amount Refunded, Converted Currency
with payments as (
    select
        *,
        coalesce("Created date (UTC)" || ' UTC', "Created (UTC)" || ' UTC', "Created") as paid_at,
        shown_locale(coalesce("Created date (UTC)", "Created (UTC)", "Created"), "Amount") as locale,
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
    locale,
    "Customer ID" as customer_id,
    paid as amount,
    paid_back as refunded,
    paid_currency as currency,
    -- A status that is not known to be a sale is flagged.
    if(paid_back is null and regexp_matches("Amount Refunded", '[1-9]'), 'refund of unknown worth', state)
        as status,
    coalesce(nullif("id", ''), nth(paid_at || ' ' || "Amount")) as duplicate_key,
    case
        when lower(trim("Captured")) not in ('true', 'wahr', 'vrai', 'verdadero', '1')
            then 'not captured' || coalesce(': ' || nullif(lower("Status"), ''), '')
    end as set_aside,
    lower(trim("Captured")) not in ('', 'false', 'falsch', 'faux', 'falso', '0') as is_unknown
from payments
