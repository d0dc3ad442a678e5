-- Shopify orders: one sale for each order, its Total less its Refunded Amount.
-- An order's fields stand on its first line only. `refunded` marks the original sale.
-- Input: sales
-- Optional: Email, Id, Paid at, Cancelled at, Outstanding Balance, Shipping, Taxes, Discount Amount
-- Optional: Lineitem price, Lineitem name, Payment Method, Payment Reference, Payment ID, Payment References
-- Optional: Tax 1 Name, Tax 1 Value, Tax 2 Name, Tax 2 Value, Tax 3 Name, Tax 3 Value
-- Optional: Tax 4 Name, Tax 4 Value, Tax 5 Name, Tax 5 Value
-- Dates: Created at
-- Money: Total, Refunded Amount, Taxes, Currency
with lines as (
    select
        *,
        lower("Financial Status") as state,
        "Total" = '' and state = '' as is_further_line,
        (try_money("Lineitem price") * try_cast("Lineitem quantity" as integer))::decimal(24, 6) as line_total,
        coalesce(lower("Lineitem name") = 'tip', false) as is_tip,
        coalesce("Lineitem name" ilike 'gift card%', false) as is_gift_card
    from export
),

-- Where two orders share a name, no line can be told to be one's own.
orders as (
    select
        "Name" as name_of_order,
        max("Currency") as order_currency,
        if(count_if(not is_further_line) = 1, sum(if(is_tip or is_gift_card, 0, line_total)), null) as goods,
        if(count_if(not is_further_line) = 1, sum(if(is_gift_card, line_total, 0)), null) as gift_cards,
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
        is_cancelled and state in ('pending', 'authorized', 'unpaid') as is_dropped,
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
    concat_ws(' + ', 'order ' || "Name", "Payment Reference", "Payment ID", "Payment References") as payment_ids,
    "Payment Method" as paid_through,
    if(left("Paid at", 10) <> left("Created at", 10), "Paid at", null) as paid_date,
    case
        when has_no_status
            then error('no row has a Financial Status, so these are abandoned checkouts. Export the orders instead')
        when is_further_line then 'further line of an order'
        when "Payment Method" ilike '%bogus gateway%' then 'test order'
        when state in ('voided', 'expired') then state || ' order'
        when is_dropped then 'cancelled and unpaid order'
    end as set_aside,
    if(is_dropped, 'cancelled', state) as own_status,
    case
        when state = 'paid' and is_cancelled and coalesce(refunded, 0) = 0 and total_paid > 0 then 'cancelled_but_paid'
        when state = 'paid' and unpaid >= 1 then 'open_balance'
    end as doubt_flag,
    if(doubt_flag = 'open_balance', unpaid, null) as doubt_amount,
    -- If the other parts make the total without the tax, the prices include it.
    case
        when goods + tips + gift_cards + coalesce(part_discounts, 0) + coalesce(part_shipping, 0) = total_paid
            then goods - coalesce(part_tax, 0)
        else goods
    end as part_goods,
    part_discounts,
    part_shipping,
    part_tax,
    case when "Tax 1 Name" <> '' then to_json(list_filter([
        ["Tax 1 Name", try_money("Tax 1 Value")::varchar],
        ["Tax 2 Name", try_money("Tax 2 Value")::varchar],
        ["Tax 3 Name", try_money("Tax 3 Value")::varchar],
        ["Tax 4 Name", try_money("Tax 4 Value")::varchar],
        ["Tax 5 Name", try_money("Tax 5 Value")::varchar]
    ], lambda pair: pair[1] <> '' and pair[2] is not null)) end as tax_names,
    if(regexp_full_match("Payment Method", '(?i)gift[ _]card'), coalesce(refunded, 0) - total_paid, null)
        as part_gift_cards_spent,
    tips as part_tips,
    gift_cards as part_gift_cards
from sums
cross join file
