-- PayPal activity or statement: completed payments received, and refunds paid, before the fee.
-- The order of day and month is the account's, so this needs --locale.
-- Input: sales
-- Header: (.*,)?(Type|Description)(,.*)?
-- Needs: Net
-- Optional: Type, Description, Status, Time, TimeZone, Time Zone, From Email Address
with entries as (
    select
        *,
        trim(coalesce("Type", "Description")) as kind,
        lower(coalesce("Status", 'completed')) as state,
        regexp_matches("Gross", '[-−(]') as is_outgoing,
        case
            when regexp_matches(kind, '(?i)hold|release|authori[sz]|conversion|withdraw|deposit|transfer'
                || '|revers|chargeback|dispute|cancel|\bfee|buyer credit|cart item|request|invoice (sent|rec)'
                || '|^order$|reserve|bonus|cash ?back|debit card|funding|add funds|rebate|tax collected')
                then 'other'
            -- A credit that names no payment can be a refund, a reward or a gift, so it is left to the reader.
            when regexp_matches(kind, '(?i)non.?reference') then null
            when regexp_matches(kind, '(?i)refund') then 'refund'
            when regexp_matches(kind, '(?i)payment|donation') then 'payment'
        end as family
    from export
)

select
    source_row,
    "Transaction ID" as order_id,
    concat("Date", ' ' || nullif("Time", '') || coalesce(' ' || coalesce("TimeZone", "Time Zone"), ''))
        as order_date,
    required_locale() as locale,
    "From Email Address" as customer_id,
    "Gross" as amount,
    "Currency" as currency,
    if(family = 'refund', 'refund', 'completed') as status,
    "Transaction ID" as duplicate_key,
    case
        when coalesce(family, 'other') = 'other' then or_blank(kind)
        -- A payment that was refunded later has a row for the refund too.
        when state not in ('completed', 'cleared', 'refunded', 'partially refunded')
            then or_blank(state) || ' ' || family
        when family = 'payment' and is_outgoing then 'purchase'
        when family = 'refund' and not is_outgoing then 'refund of a purchase'
    end as set_aside,
    family is null as is_unknown
from entries
