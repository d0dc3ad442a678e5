-- Amazon settlement, flat file: every price-amount, with its sign as written.
-- Only the summary row has the currency. Equal rows are separate units, and a row can hold two fees.
-- Input: sales
-- Optional: sku, shipment-fee-amount, order-fee-amount, item-related-fee-amount, misc-fee-amount
-- Optional: other-fee-amount, promotion-amount, direct-payment-amount, other-amount
with settlements as (
    select "settlement-id" as settlement, max("currency") as own_currency from export group by settlement
),

file as (
    select shown_locale("posted-date", "price-amount" || "total-amount") as own_locale
),

cells as (
    unpivot (select source_row, nullif(trim(columns('-amount$')), '') from export)
    on columns(* exclude (source_row, "total-amount")) into name part value cell
),

parsed as (
    select source_row, part, parse_amount(cell, own_locale) as part_amount
    from cells cross join file
    where needs_parsing(cell, own_locale)
    union all
    select source_row, part, try_cast(cell as decimal(18, 6)) as part_amount
    from cells cross join file
    where not needs_parsing(cell, own_locale)
),

sums as (
    select
        source_row,
        if(count(*) = count(part_amount), sum(part_amount), null) as row_total,
        bool_and(part like '%fee%') as has_only_fees,
        bool_or(part = 'promotion-amount') as has_promotion,
        if(bool_or(part = 'price-amount'), sum(part_amount) filter (where part = 'price-amount'), row_total)
            as row_amount
    from parsed
    group by source_row
)

select
    source_row,
    "order-id" as order_id,
    "posted-date" as order_date,
    own_locale as locale,
    "sku" as sku,
    if(sums.source_row is null, 0, row_amount) as amount,
    own_currency as currency,
    if(regexp_matches("transaction-type", '(?i)refund|chargeback|guarantee'), 'refund', 'paid') as status,
    true as keeps_sign,
    case
        when "price-amount" <> '' then null
        when "total-amount" <> '' then 'summary row'
        when sums.source_row is null then 'row with no amount'
        when has_only_fees then 'fee'
        when has_promotion then 'promotion'
        else or_blank("transaction-type")
    end as set_aside,
    regexp_matches(set_aside, '(?i)fee|storage|remov|dispos') as is_fee,
    set_aside = "transaction-type" and not is_fee and not regexp_matches(
        set_aside, '(?i)reimburs|reserve|adjust|warehouse|ship|balance|other|payable to amazon|successful charge'
    ) as is_unknown,
    nth(concat_ws(' ', settlement, "order-id", "sku", coalesce(set_aside, "price-type"))) as duplicate_key,
    settlement as payout,
    row_total as net,
    "total-amount" as stated_total
from export
cross join file
left join sums using (source_row)
left join settlements on "settlement-id" = settlement
