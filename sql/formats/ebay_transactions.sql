-- eBay transactions: the gross amount of each order, refund and claim.
-- `--` is a blank cell. An order of several items has its parts on further rows.
-- Input: sales
-- Header: .*Transaction (creation )?date.*
-- Optional: Transaction date, Transaction creation date, Buyer username, Custom label, Quantity
-- Optional: Payout ID, Payout date, Payout currency, Net amount
-- Optional: Item subtotal, Shipping and handling, Postage and packaging, Seller collected tax
-- Dates: Transaction date, Transaction creation date
-- Money: Gross transaction amount, Net amount, Transaction currency
with cells as (
    select source_row, blank_if_dashes(columns(* exclude (source_row))) from export
),

entries as (
    select
        *,
        lower("Type") as kind,
        "Gross transaction amount" <> '' as has_amount,
        try_money("Item subtotal") as goods,
        try_money(coalesce("Shipping and handling", "Postage and packaging")) as shipping,
        try_money("Seller collected tax") as tax
    from cells
),

further_lines as (
    select
        "Order number" as order_number,
        kind,
        sum(goods) as more_goods,
        sum(shipping) as more_shipping,
        sum(tax) as more_tax
    from entries
    where not has_amount and kind in ('order', 'refund', 'claim')
    group by all
),

orders as (
    select order_number, further_lines.kind, more_goods, more_shipping, more_tax, min(source_row) as first_row
    from entries
    inner join further_lines on "Order number" = order_number and entries.kind = further_lines.kind
    where has_amount
    group by all
),

notes as (
    select
        max(cells[2]) filter (where trim(cells[1]) = 'Start date') as covers_from,
        max(cells[2]) filter (where trim(cells[1]) = 'End date') as covers_to
    from above_header
)

select
    source_row,
    "Order number" as order_id,
    coalesce("Transaction date", "Transaction creation date") as order_date,
    file_locale() as locale,
    "Buyer username" as customer_id,
    "Custom label" as sku,
    coalesce(nullif("Quantity", ''), '1') as quantity,
    "Gross transaction amount" as amount,
    coalesce(nullif("Transaction currency", ''), "Payout currency") as currency,
    if(entries.kind in ('refund', 'claim'), 'refund', 'paid') as status,
    true as keeps_sign,
    case
        when entries.kind not in ('order', 'refund', 'claim') then or_blank(entries.kind)
        when not has_amount and first_row is not null then 'further line of an order'
    end as set_aside,
    not regexp_matches(
        entries.kind, 'order|refund|label|fee|hold|transfer|payout|adjustment|claim|dispute|charge|purchase'
    ) as is_unknown,
    "Order number" || ' ' || entries.kind as copy_key,
    case
        when entries.kind = 'payout' then 'payouts'
        when contains(entries.kind, 'fee') then 'fees'
        when contains(entries.kind, 'dispute') then 'chargebacks'
    end as statement_line,
    coalesce(goods, if(source_row = first_row, more_goods, null)) as part_goods,
    coalesce(shipping, if(source_row = first_row, more_shipping, null)) as part_shipping,
    coalesce(tax, if(source_row = first_row, more_tax, null)) as part_tax,
    money("Net amount") as net,
    -- A payout's own row is the transfer itself, and no part of its sum.
    if(entries.kind = 'payout' or "Net amount" is null, null, "Payout ID") as payout,
    if(entries.kind = 'payout', "Payout ID", null) as transfer_id,
    "Payout date" as payout_date,
    "Payout currency" as payout_currency,
    covers_from,
    covers_to
from entries
left join orders on "Order number" = order_number and entries.kind = orders.kind
cross join notes
