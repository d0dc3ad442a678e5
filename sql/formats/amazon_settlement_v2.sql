-- Amazon settlement, flat file V2: prices, promotions and withheld tax, with signs as written.
-- Only the summary row has the currency. Equal rows are separate units.
-- Input: sales
-- Optional: sku, quantity-purchased, posted-date-time, amount-description
-- Optional: settlement-start-date, settlement-end-date, deposit-date
-- Dates: posted-date, deposit-date
-- Money: amount, total-amount, currency
with settlements as (
    select "settlement-id" as settlement, max("currency") as own_currency from export group by settlement
),

spellings as (
    select distinct "amount-type" as kind, coalesce("amount-description", '') as detail from export
),

meanings as (
    select
        kind,
        detail,
        case
            when kind = 'ItemWithheldTax' or is_withheld_tax(detail) then 'tax'
            when kind not in ('ItemPrice', 'Promotion') then null
            when regexp_matches(detail, 'Tax|VAT') then 'tax'
            when kind = 'Promotion' then 'discounts'
            when detail = 'Shipping' then 'shipping'
            when detail in ('Principal', 'GiftWrap') then 'goods'
            else 'unsplit'
        end as part,
        case
            when part is not null then null
            -- Reserves, fees and card charges share this type.
            when kind ilike 'other-transaction' and detail <> '' then detail
            else or_blank(kind)
        end as no_sale,
        regexp_matches(no_sale, '(?i)fee|advertis|subscription|storage|remov|dispos') as is_fee,
        if(is_fee and detail in ('TaxAmount', 'Tax on fee', 'Tax'), 'tax_on_fees', settlements_money_kind(no_sale))
            as own_kind,
        regexp_matches(kind, '(?i)fee|tax|reimburs|advertis|points|other|micro deposit') as is_known
    from spellings
),

entries as (
    select *, try_money("amount") as number, money("total-amount") as total
    from export
    inner join meanings on "amount-type" = kind and coalesce("amount-description", '') = detail
    left join settlements on "settlement-id" = settlement
)

select
    source_row,
    "order-id" as order_id,
    coalesce(nullif("posted-date-time", ''), "posted-date") as order_date,
    file_locale() as locale,
    "sku" as sku,
    if(try_cast("quantity-purchased" as integer) > 0, "quantity-purchased", '1') as quantity,
    "amount" as amount,
    own_currency as currency,
    if(regexp_matches("transaction-type", '(?i)refund|chargeback|guarantee'), 'refund', 'paid') as status,
    true as keeps_sign,
    kind <> 'ItemPrice' or detail not in ('Principal', '') as is_part,
    if(total is null, no_sale, 'summary row') as set_aside,
    total is null and not is_known as is_unknown,
    concat_ws(' ', settlement, "order-id", "sku", kind, detail) as copy_key,
    concat_ws(' + ', settlement, 'transfer ' || total) as shared_ids,
    if(part = 'goods', number, null) as part_goods,
    if(part = 'discounts', number, null) as part_discounts,
    if(part = 'shipping', number, null) as part_shipping,
    if(part = 'tax', number, null) as part_tax,
    -- A successful charge is drawn from the bank.
    case when lower(no_sale) = 'successful charge' then 'payouts' when is_fee then 'fees' end as statement_line,
    case when total is not null then 'reserves' when is_known then own_kind end as money_kind,
    number as net,
    settlement as payout,
    total as stated_total,
    -- A negative total is no payout. It is carried into the next settlement.
    if(total > 0, -total, null) as part_payouts,
    if(total < 0, -total, null) as part_other,
    if(total < 0, "settlement-end-date", "deposit-date") as payout_date,
    "settlement-start-date" as covers_from,
    "settlement-end-date" as covers_to
from entries
