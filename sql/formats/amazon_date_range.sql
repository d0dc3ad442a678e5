-- Amazon date-range report: the prices, promotions and taxes of each order and refund, before the fees.
-- Only the notes above the header name the currency. sql/intake/export_words.sql has the words of each country.
-- A transfer need not equal any settlement, so no row is counted as its member.
-- Input: sales
-- Needs: settlement id
-- Optional: sku, quantity, product sales tax, shipping credits, shipping credits tax
-- Optional: gift wrap credits, giftwrap credits tax, Regulatory Fee, Tax On Regulatory Fee
-- Optional: promotional rebates, promotional rebates tax, marketplace withheld tax, fba fees, other transaction fees
-- Dates: date/time
-- Money: product sales, selling fees, other, total
with notes as (
    select replace(replace(array_to_string(cells, ','), 'Euros', 'EUR'), 'Euro', 'EUR') as note from above_header
),

file as (
    select coalesce(
        min(nullif(regexp_extract(note, '(?:amounts|Beträge) in ([A-Z]{3})\b', 1), '')),
        (select setting('currency') where is_set('rules.currency'))
    ) as own_currency
    from notes
),

meanings as (
    select kind, arg_min(meaning, priority) as family
    from (select distinct "type" as kind from export)
    inner join export_words on format = 'amazon_date_range' and regexp_matches(lower(kind), words)
    where subject = 'type'
    group by kind
),

cells as (
    select
        source_row,
        "date/time" as posted,
        "type" as kind,
        "order id" as order_id,
        "sku" as item,
        "quantity" as units,
        money_or_zero("product sales") + money_or_zero("gift wrap credits") as part_goods,
        money_or_zero("shipping credits") as part_shipping,
        money_or_zero("promotional rebates") as part_discounts,
        money_or_zero("product sales tax") + money_or_zero("shipping credits tax")
        + money_or_zero("giftwrap credits tax") + money_or_zero("Tax On Regulatory Fee")
        + money_or_zero("promotional rebates tax") + money_or_zero("marketplace withheld tax") as part_tax,
        money_or_zero("Regulatory Fee") as levies,
        money_or_zero("selling fees") + money_or_zero("fba fees") + money_or_zero("other transaction fees") as fees,
        money_or_zero("other") as rest,
        money("total") as net
    from export
),

sums as (
    select
        *,
        family in ('order', 'refund') is true as is_sale,
        part_goods + part_shipping + part_discounts + part_tax + levies as sold
    from cells
    left join meanings using (kind)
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
    concat_ws(' ', order_id, item, kind) as copy_key,
    if(is_sale, null, or_blank(kind)) as set_aside,
    family is null as is_unknown,
    if(family in ('fees', 'payouts'), family, null) as statement_line,
    part_goods,
    part_shipping,
    part_discounts,
    part_tax,
    if(family = 'fees', 0, fees) as part_fees,
    if(is_sale, rest, 0) as part_other,
    net
from sums
cross join file
