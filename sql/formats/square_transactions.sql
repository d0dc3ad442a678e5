-- Square transactions: the Total Collected of each payment and refund, before Square's fee.
-- The file has no currency code, so it is that of the books. Its zones have names that no rule knows.
-- Input: sales
-- Optional: Time, Event Type, Transaction Status, Payment ID, Customer ID, Discounts, Gift Card Sales, Tax, Tip
-- Optional: Partial Refunds, Cash, Square Gift Card, Other Tender, Third Party Fees, Deposit ID, Deposit Date
-- Dates: Date
-- Money: Gross Sales, Total Collected, Fees, Net Total
with entries as (
    select
        *,
        -- This money never passes through Square.
        money_or_zero("Cash") + money_or_zero("Square Gift Card") + money_or_zero("Other Tender") as kept_outside,
        money("Net Total") as net_total,
        coalesce(lower("Event Type"), 'payment') as kind,
        coalesce(lower("Transaction Status"), '') as state
    from export
),

-- A deposit date can be a list. The latest counts, and never one before the sale.
listed as (
    select
        sold,
        dates,
        ids,
        unnest(string_split(dates, ', ')) as deposit_date,
        unnest(string_split(ids, ', ')) as deposit_id
    from (select distinct "Date" as sold, "Deposit Date" as dates, coalesce("Deposit ID", '') as ids from export)
    where dates <> ''
),

deposits as (
    select
        sold,
        dates,
        ids,
        arg_max(deposit_id, deposit_day) as deposit_id,
        greatest(max(deposit_day), max(sold_day)) as paid_on
    from (
        select
            *,
            parse_date(deposit_date, this_file('locale')) as deposit_day,
            parse_date(sold, this_file('locale')) as sold_day
        from listed
    )
    group by sold, dates, ids
)

select
    source_row,
    "Transaction ID" as order_id,
    concat_ws(' ', "Date", nullif("Time", '')) as order_date,
    file_locale() as locale,
    "Customer ID" as customer_id,
    "Total Collected" as amount,
    setting('currency') as currency,
    if(kind = 'refund', 'refund', 'paid') as status,
    true as keeps_sign,
    state as own_status,
    -- A refund can have the id of its payment.
    if(kind = 'payment', "Transaction ID", null) as duplicate_key,
    "Transaction ID" || ' ' || kind as copy_key,
    if(regexp_matches(state, 'void|fail|declin|cancel'), state || ' ' || kind, null) as set_aside,
    'none' as statement_line,
    try_money("Gross Sales") as part_goods,
    try_money("Discounts") as part_discounts,
    try_money("Gift Card Sales") as part_gift_cards,
    try_money("Tax") as part_tax,
    try_money("Tip") as part_tips,
    try_money("Partial Refunds") as part_refunds,
    try_money("Fees") + coalesce(try_money("Third Party Fees"), 0) as part_fees,
    money_or_zero("Square Gift Card") - kept_outside as part_other,
    'cash' as money_kind,
    -money_or_zero("Square Gift Card") as part_gift_cards_spent,
    net_total - kept_outside as net,
    if(set_aside is null and "Deposit Date" is not null, coalesce(nullif(deposit_id, ''), paid_on::varchar, ''), null)
        as payout,
    paid_on as payout_date,
    if(paid_on is null, null, kept_outside - net_total) as part_payouts
from entries
left join deposits on "Date" = sold and "Deposit Date" = dates and coalesce("Deposit ID", '') = ids
