-- Shopify orders: one sale for each order, its Total less its Refunded Amount.
-- An order's fields stand on its first line only. `refunded` marks the original sale.
-- Input: sales
-- Optional: Email, Id, Cancelled at, Outstanding Balance, Shipping, Taxes, Discount Amount
-- Optional: Lineitem price, Lineitem name
-- Dates: Created at
-- Money: Total, Refunded Amount, Taxes, Currency
with lines as (
    select
        *,
        lower("Financial Status") as state,
        "Total" = '' and state = '' as is_further_line,
        (try_money("Lineitem price") * try_cast("Lineitem quantity" as integer))::decimal(24, 6) as line_total,
        coalesce(lower("Lineitem name") = 'tip', false) as is_tip
    from export
),

-- Where two orders share a name, no line can be told to be one's own.
orders as (
    select
        "Name" as name_of_order,
        max("Currency") as order_currency,
        if(count_if(not is_further_line) = 1, sum(if(is_tip, 0, line_total)), null) as goods,
        if(count_if(not is_further_line) = 1, sum(if(is_tip, line_total, 0)), null) as tips
    from lines
    group by name_of_order
),

file as (
    select coalesce(bool_and("Financial Status" = '') and bool_or("Total" <> ''), false) as has_no_status from export
),

sums as (
    select
        *,
        try_money("Total") as total_paid,
        if(state = 'refunded', total_paid, money("Refunded Amount")) as refunded,
        abs(try_money("Outstanding Balance")) as unpaid,
        coalesce("Cancelled at" <> '', false) as is_cancelled,
        -abs(try_money("Discount Amount")) as part_discounts,
        try_money("Shipping") as part_shipping,
        try_money("Taxes") as part_tax
    from lines
    left join orders on "Name" = name_of_order
)

select
    source_row,
    "Name" as order_id,
    "Created at" as order_date,
    file_locale() as locale,
    "Email" as customer_id,
    "Total" as amount,
    refunded,
    coalesce(nullif("Currency", ''), order_currency) as currency,
    "Financial Status" as status,
    -- Two shops share a Name, but not an Id, unless a spreadsheet has rounded that.
    case
        when not is_further_line then "Name" || if("Id" <> '' and not is_exponent("Id"), ' id ' || "Id", '')
    end as duplicate_key,
    "Name" as copy_key,
    case
        when has_no_status
            then error('no row has a Financial Status, so these are abandoned checkouts. Export the orders instead')
        when is_further_line then 'further line of an order'
        when state in ('voided', 'expired') then state || ' order'
        when is_cancelled and state in ('pending', 'authorized', 'unpaid') then 'cancelled and unpaid order'
    end as set_aside,
    case
        when state = 'paid' and is_cancelled and coalesce(refunded, 0) = 0 and total_paid > 0 then 'cancelled_but_paid'
        when state = 'paid' and unpaid >= 1 then 'open_balance'
    end as doubt_flag,
    if(doubt_flag = 'open_balance', unpaid, null) as doubt_amount,
    -- If the other parts make the total without the tax, the prices include it.
    case
        when goods + tips + coalesce(part_discounts, 0) + coalesce(part_shipping, 0) = total_paid
            then goods - coalesce(part_tax, 0)
        else goods
    end as part_goods,
    part_discounts,
    part_shipping,
    part_tax,
    tips as part_tips
from sums
cross join file
