-- Amazon date-range report: the prices, promotions and taxes of each order and refund, before the fees.
-- Only the notes above the header name the currency.
-- A transfer need not equal any settlement, so no row is counted as its member.
-- Input: sales
-- Optional: sku, description, quantity, product sales tax, shipping credits, shipping credits tax
-- Optional: gift wrap credits, giftwrap credits tax, Regulatory Fee, Tax On Regulatory Fee, cost of points
-- Optional: promotional rebates, promotional rebates tax, marketplace withheld tax, fba fees, other transaction fees
-- Optional: TCS-CGST, TCS-SGST, TCS-IGST, TDS (Section 194-O), marketplace
-- Dates: date/time
-- Money: product sales, selling fees, other, total
with notes as (
    select note, meaning_of('note', note) as names_code, meaning_of('currency', note) as named_currency
    from (select array_to_string(cells, ',') as note from above_header)
),

file as (
    select coalesce(
        min(named_currency),
        min(nullif(regexp_extract(note, '\b[A-Z]{3}\b'), '')) filter (where names_code is not null),
        (select setting('currency') where is_set('rules.currency'))
    ) as own_currency,
    (select bool_or("marketplace" ilike '%amazon.ie') from export) as is_irish
    from notes
),

meanings as (
    select kind, meaning_of('type', kind) as known_family from (select distinct "type" as kind from export)
),

details as (
    select detail, meaning_of('description', detail) as purpose
    from (select distinct "description" as detail from export where "order id" = '')
),

cells as (
    select
        source_row,
        in_english("date/time") as posted,
        "type" as kind,
        "settlement id" as settlement,
        "order id" as order_id,
        "sku" as item,
        "description" as detail,
        "quantity" as units,
        money_or_zero("product sales") + money_or_zero("gift wrap credits") as part_goods,
        money_or_zero("shipping credits") as part_shipping,
        money_or_zero("promotional rebates") as part_discounts,
        money_or_zero("product sales tax") + money_or_zero("shipping credits tax")
        + money_or_zero("giftwrap credits tax") + money_or_zero("Tax On Regulatory Fee")
        + money_or_zero("promotional rebates tax") + money_or_zero("marketplace withheld tax") as part_tax,
        money_or_zero("Regulatory Fee") as levies,
        money_or_zero("selling fees") + money_or_zero("fba fees") + money_or_zero("other transaction fees")
        + money_or_zero("cost of points") as fees,
        -- India has Amazon pay a part of the seller's tax straight to the state.
        money_or_zero("TCS-CGST") + money_or_zero("TCS-SGST") + money_or_zero("TCS-IGST")
        + money_or_zero("TDS (Section 194-O)") as deducted,
        money_or_zero("other") as rest,
        money("total") as net
    from export
),

sums as (
    select
        *,
        part_goods + part_shipping + part_discounts + part_tax + levies as sold,
        case
            when kind = '' and sold = 0 and fees <> 0 then 'fees'
            when known_family = 'debt' and lower(detail) = 'successful charge' then 'payouts'
            else known_family
        end as family,
        family in ('order', 'refund') is true as is_sale
    from cells
    left join meanings using (kind)
    left join details using (detail)
)

select
    source_row,
    order_id,
    posted as order_date,
    file_locale() as locale,
    item as sku,
    if(try_cast(units as integer) > 0, units, '1') as quantity,
    -- On a row that is no sale, the column `other` goes by the type.
    case when is_sale then sold when family = 'fees' then sold + rest + fees else sold + rest end as amount,
    coalesce(own_currency, error('its notes name no currency. Name it, like --currency EUR')) as currency,
    if(family = 'refund', 'refund', 'paid') as status,
    true as keeps_sign,
    is_sale and part_goods = 0 as is_part,
    concat_ws(' ', order_id, item, kind, if(family = 'payouts', 'id ' || settlement, null)) as copy_key,
    -- A transfer stands in the settlement after the one that it pays.
    if(known_family = 'payouts', 'transfer ' || -net, settlement) as shared_ids,
    case when is_sale then null when kind = '' and family = 'fees' then 'fee' else or_blank(kind) end as set_aside,
    amazons_zone(posted, own_currency, is_irish) as home_zone,
    family is null as is_unknown,
    if(family in ('fees', 'payouts'), family, null) as statement_line,
    case
        when family = 'fees' then purpose
        when family = 'reimbursement' then 'reimbursements'
        when family = 'postage' then 'postage'
        when family = 'debt' then 'transfers'
        when deducted <> 0 then 'withheld_tax'
        when family is not null then 'adjustments'
    end as money_kind,
    part_goods,
    part_shipping,
    part_discounts,
    part_tax,
    if(family = 'fees', 0, fees) as part_fees,
    deducted + if(is_sale, rest, 0) as part_other,
    net
from sums
cross join file
