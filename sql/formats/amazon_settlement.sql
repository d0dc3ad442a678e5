-- Amazon settlement, flat file: prices, promotions and withheld tax, with signs as written.
-- Only the summary row has the currency. Equal rows are separate units, and a row can hold two fees.
-- Input: sales
-- Required: price-amount
-- Optional: sku, shipment-fee-amount, order-fee-amount, item-related-fee-type, item-related-fee-amount
-- Optional: misc-fee-amount, other-fee-amount, other-fee-reason-description, promotion-type, promotion-amount
-- Optional: direct-payment-amount, other-amount, settlement-start-date, settlement-end-date, deposit-date
-- Dates: posted-date, deposit-date
-- Money: price-amount, item-related-fee-amount, promotion-amount, other-amount, total-amount, currency
with settlements as (
    select "settlement-id" as settlement, max("currency") as own_currency from export group by settlement
),

cells as (
    unpivot (
        select source_row, columns('-type$|-description$'), nullif(columns('-amount$'), '') from export
    ) on columns(lambda name: name like '%-amount' and name <> 'total-amount') into name source value cell
),

parts as (
    select
        source_row,
        try_money(cell) as number,
        case source
            when 'price-amount' then "price-type"
            when 'promotion-amount' then "promotion-type"
            when 'item-related-fee-amount' then "item-related-fee-type"
            when 'other-fee-amount' then "other-fee-reason-description"
        end as detail,
        case
            when is_withheld_tax(detail) then 'tax'
            when source like '%fee%' then 'fees'
            when source not in ('price-amount', 'promotion-amount') then 'other'
            when regexp_matches(detail, 'Tax|VAT') then 'tax'
            when source = 'promotion-amount' then 'discounts'
            when detail = 'Shipping' then 'shipping'
            when detail in ('Principal', 'GiftWrap') then 'goods'
            else 'unsplit'
        end as part
    from cells
),

sums as (
    select
        source_row,
        count(*) = count(number) as is_readable,
        bool_or(part not in ('fees', 'other')) as is_sale,
        bool_and(part = 'fees') as has_only_fees,
        sum(number) as row_total,
        sum(if(part in ('fees', 'other'), 0, number)) as sold,
        sum(if(part = 'goods', number, 0)) as part_goods,
        sum(if(part = 'discounts', number, 0)) as part_discounts,
        sum(if(part = 'shipping', number, 0)) as part_shipping,
        sum(if(part = 'tax', number, 0)) as part_tax,
        sum(if(part = 'other', number, 0)) as other,
        sum(number) filter (where part = 'fees' and detail = 'TaxAmount') as tax_on_fees
    from parts
    group by source_row
),

entries as (
    select *, money("total-amount") as stated_total from export
)

select
    source_row,
    "order-id" as order_id,
    "posted-date" as order_date,
    file_locale() as locale,
    "sku" as sku,
    case when sums.source_row is null then 0 when is_readable then if(is_sale, sold, row_total) end as amount,
    own_currency as currency,
    if(regexp_matches("transaction-type", '(?i)refund|chargeback|guarantee'), 'refund', 'paid') as status,
    true as keeps_sign,
    "price-type" <> 'Principal' as is_part,
    stated_total,
    case
        when is_sale then null
        when stated_total is not null then 'summary row'
        when sums.source_row is null then 'row with no amount'
        when has_only_fees then 'fee'
        else or_blank("transaction-type")
    end as set_aside,
    case
        when lower(set_aside) = 'successful charge' then 'payouts'  -- drawn from the bank
        when regexp_matches(set_aside, '(?i)fee|advertis|subscription|storage|remov|dispos') then 'fees'
    end as statement_line,
    tax_on_fees,
    set_aside = "transaction-type" and statement_line is null and not regexp_matches(
        set_aside,
        '(?i)reimburs|reserve|adjust|warehouse|ship|balance|other|payable to amazon|micro deposit'
    ) as is_unknown,
    if(
        is_unknown, null, settlements_money_kind(concat_ws(' ', set_aside, if(is_sale, null, "item-related-fee-type")))
    ) as money_kind,
    concat_ws(' ', settlement, "order-id", "sku", set_aside, "price-type") as copy_key,
    concat_ws(' + ', settlement, 'transfer ' || stated_total) as shared_ids,
    part_goods,
    part_discounts,
    part_shipping,
    part_tax,
    row_total as net,
    settlement as payout,
    -- A negative total is no payout. It is carried into the next settlement.
    if(stated_total > 0, -stated_total, null) as part_payouts,
    case when is_sale then other when stated_total < 0 then -stated_total end as part_other,
    if(stated_total < 0, "settlement-end-date", "deposit-date") as payout_date,
    "settlement-start-date" as covers_from,
    "settlement-end-date" as covers_to
from entries
left join sums using (source_row)
left join settlements on "settlement-id" = settlement
