-- Etsy sold orders: each Order Total, less what the adjusted columns show to be refunded.
-- Dates are month first in every country, and no order is from before this century.
-- Input: sales
-- Optional: Buyer User ID, SKU, Number of Items, Status, Discount Amount, Shipping, Sales Tax
-- Optional: Card Processing Fees, Adjusted Card Processing Fees, Adjusted Net Order Amount, Order Net
-- Dates: Sale Date
-- Money: Order Total, Order Value, Card Processing Fees, Currency
with file as (
    -- If unchanged orders are left blank, 0.00 is a full refund. Otherwise it means no change.
    select
        count_if("Adjusted Net Order Amount" = '' and "Order ID" <> '') as blanks,
        count_if(regexp_full_match("Adjusted Net Order Amount", '0([.,]0+)?')) as zeros,
        case
            when blanks > 0 and zeros > blanks + 1 then error(
                'its adjusted amounts mix blanks with many zeros, so refunds cannot be told. Download it again'
            )
            else blanks > 0
        end as leaves_blanks,
        bool_or(regexp_matches("Sale Date", '^(1[3-9]|[23]\d)[/.-]\d\d?[/.-]')) as has_day_first
    from export
),

adjustments as (
    select
        *,
        money("Adjusted Net Order Amount") as net_left,
        coalesce(money("Adjusted Card Processing Fees"), 0) as fees_left
    from export
),

orders as (
    select *, net_left is not null and (leaves_blanks or net_left <> 0 or fees_left <> 0) as is_adjusted
    from adjustments
    cross join file
)

select
    source_row,
    "Order ID" as order_id,
    case
        when has_day_first then error('a spreadsheet has put the day first in its dates. Download it again')
        else coalesce(parse_date("Sale Date", 'en_US')::varchar, nullif("Sale Date", '') || ' (month first)')
    end as order_date,
    case this_file('decimal_mark') when ',' then 'de_DE' when '.' then 'ISO' else ask_for_locale() end as locale,
    "Buyer User ID" as customer_id,
    "SKU" as sku,
    coalesce(nullif("Number of Items", ''), '1') as quantity,
    "Order Total" as amount,
    if(is_adjusted, greatest(try_money("Order Total") - net_left - fees_left, 0), 0) as refunded,
    "Currency" as currency,
    -- A status that is not known to be a sale is flagged.
    if(refunded = 0 and regexp_matches("Status", '(?i)refund|cancel'), lower("Status"), 'paid') as status,
    "Order ID" as duplicate_key,
    "Order ID" as shared_ids,
    if(
        try_money("Order Total") - try_money("Card Processing Fees") > try_money("Order Net"),
        'Its sales include money that Etsy kept, most likely as sales tax. The monthly statement would take that out.',
        null
    ) as caveat,
    try_money("Order Value") as part_goods,
    -abs(try_money("Discount Amount")) as part_discounts,
    try_money("Shipping") as part_shipping,
    try_money("Sales Tax") as part_tax,
    -if(is_adjusted, fees_left, try_money("Card Processing Fees")) as part_fees
from orders
