-- eBay transactions: the gross amount of each order, refund and claim.
-- `--` is a blank cell. An order of several items has its parts on further rows.
-- Input: sales
-- Optional: Buyer username, Custom label, Quantity, Reference ID, Payout ID, Payout date, Payout currency, Net amount
-- Optional: Description, Item subtotal, Shipping and handling, Seller collected tax
-- Dates: Transaction date
-- Money: Gross transaction amount, Net amount, Transaction currency
with cells as (
    select source_row, blank_if_dashes(columns(* exclude (source_row))) from export
),

meanings as (
    select kind, meaning_of('type', kind) as family from (select distinct lower("Type") as kind from cells)
),

entries as (
    select
        *,
        family in ('order', 'refund') is true as is_sale,
        "Gross transaction amount" <> '' as has_amount,
        try_money("Item subtotal") as goods,
        try_money("Shipping and handling") as shipping,
        try_money("Seller collected tax") as tax
    from cells
    inner join meanings on lower("Type") = kind
),

further_lines as (
    select
        "Order number" as order_number,
        kind,
        sum(goods) as more_goods,
        sum(shipping) as more_shipping,
        sum(tax) as more_tax
    from entries
    where not has_amount and is_sale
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
        max(cells[2]) filter (where meaning = 'seller') as seller,
        max(cells[2]) filter (where trim(cells[1]) = 'Start date') as covers_from,
        max(cells[2]) filter (where trim(cells[1]) = 'End date') as covers_to
    from (select cells, meaning_of('note', cells[1]) as meaning from above_header)
)

select
    source_row,
    "Order number" as order_id,
    "Transaction date" as order_date,
    file_locale() as locale,
    "Buyer username" as customer_id,
    "Custom label" as sku,
    coalesce(nullif("Quantity", ''), '1') as quantity,
    "Gross transaction amount" as amount,
    coalesce(nullif("Transaction currency", ''), "Payout currency") as currency,
    if(family = 'refund', 'refund', 'paid') as status,
    true as keeps_sign,
    case
        when not is_sale then or_blank(entries.kind)
        when not has_amount and first_row is not null then 'further line of an order'
    end as set_aside,
    family is null as is_unknown,
    concat("Order number", ' ', entries.kind, ' id ', if(family = 'payouts', "Payout ID", "Reference ID"))
        as copy_key,
    seller as owner,
    -- A charge is drawn from the bank.
    case when family = 'charge' then 'payouts' when family in ('payouts', 'fees', 'chargebacks') then family end
        as statement_line,
    case
        when family = 'fees' and regexp_matches("Description", '(?i)^(ad fee|promoted)') then 'advertising'
        when family = 'postage' then 'postage'
        when family = 'hold' then 'reserves'
        when entries.kind = 'transfer' then 'transfers'
        when entries.kind = 'purchase' then 'purchases'
        when family = 'other' then 'adjustments'
    end as money_kind,
    coalesce(goods, if(source_row = first_row, more_goods, null)) as part_goods,
    coalesce(shipping, if(source_row = first_row, more_shipping, null)) as part_shipping,
    coalesce(tax, if(source_row = first_row, more_tax, null)) as part_tax,
    money("Net amount") as net,
    -- A payout's own row is the transfer itself, and no part of its sum.
    if(family = 'payouts' or "Net amount" is null, null, "Payout ID") as payout,
    if(family = 'payouts', "Payout ID", null) as transfer_id,
    "Payout date" as payout_date,
    "Payout currency" as payout_currency,
    covers_from,
    covers_to
from entries
left join orders on "Order number" = order_number and entries.kind = orders.kind
cross join notes
