-- Amazon settlement, flat file V2: every ItemPrice, with its sign as written.
-- Only the summary row has the currency. Equal rows are separate units.
-- Input: sales
-- Optional: sku, posted-date-time, amount-description
with settlements as (
    select "settlement-id" as settlement, max("currency") as own_currency from export group by settlement
)

select
    source_row,
    "order-id" as order_id,
    coalesce(nullif("posted-date-time", ''), "posted-date") as order_date,
    shown_locale(coalesce(nullif("posted-date-time", ''), "posted-date"), "amount" || "total-amount") as locale,
    "sku" as sku,
    "amount" as amount,
    own_currency as currency,
    if(regexp_matches("transaction-type", '(?i)refund|chargeback|guarantee'), 'refund', 'paid') as status,
    true as keeps_sign,
    case
        when "amount-type" = 'ItemPrice' then null
        when "total-amount" <> '' then 'summary row'
        -- Reserves, fees and card charges share this type.
        when "amount-type" ilike 'other-transaction' and "amount-description" <> '' then "amount-description"
        else or_blank("amount-type")
    end as set_aside,
    "total-amount" = '' and not regexp_matches("amount-type", '(?i)fee|promotion|tax|reimburs|advertis|points|other')
    and set_aside is not null as is_unknown,
    nth(concat_ws(' ', settlement, "order-id", "sku", "amount-type", "amount-description")) as duplicate_key,
    settlement as payout,
    regexp_matches(set_aside, '(?i)fee|advertis|subscription|storage|remov|dispos') as is_fee,
    "amount" as net,
    "total-amount" as stated_total
from export
left join settlements on "settlement-id" = settlement
