-- PayPal activity or statement: payments received, less refunds paid, before the fee.
-- The layout that has only an Amount gives that after the fee, and has no ids.
-- Input: sales
-- Required: Type or Description, Gross or Amount, Net or Balance
-- Required: Gross or TimeZone, Transaction ID or TimeZone, Currency or TimeZone
-- Optional: Type, Description, Status, Time, TimeZone, Transaction ID, Currency, Gross, Amount, Fee, Net, Balance
-- Optional: Balance Impact, Shipping and Handling Amount, Sales Tax, Tip
-- Optional: From Email Address, To Email Address, Invoice Number, Reference Txn ID
-- Dates: Date
-- Money: Gross, Amount, Fee, Net, Balance, Currency
with entries as (
    select
        *,
        coalesce("Type", "Description") as kind,
        lower(coalesce("Status", 'completed')) as state,
        coalesce("Balance Impact", '') as impact,
        coalesce("Gross", "Amount") as paid
    from export
),

meanings as (
    select
        *,
        meaning_of('type', kind) as family,
        meaning_of('status', state) as progress,
        meaning_of('impact', impact) as effect
    from (select distinct kind, state, impact from entries)
),

sorted as (
    select
        *,
        regexp_matches(paid, '[-−(]') as is_outgoing,
        if(is_outgoing, -1, 1) as direction,
        family in ('payment', 'refund', 'withheld tax') is true as is_trade,
        -- Without the column that says so, an unfinished payment moves nothing, and an unfinished transfer does.
        -- So does the release of a hold, which PayPal marks as denied.
        case
            when impact <> '' then effect is not null
            else family = 'none' or (progress = 'failed' and family <> 'hold') or (is_trade and progress is null)
        end is true as is_memo
    from entries
    left join meanings using (kind, state, impact)
)

select
    source_row,
    "Transaction ID" as order_id,
    concat("Date", ' ' || nullif("Time", '') || coalesce(' ' || "TimeZone", '')) as order_date,
    file_locale() as locale,
    "From Email Address" as customer_id,
    paid as amount,
    coalesce("Currency", setting('currency')) as currency,
    if(family = 'refund', 'refund', 'completed') as status,
    true as keeps_sign,
    state as own_status,
    if(family = 'payment' and not is_outgoing, "To Email Address", null) as owner,
    if("Net" is null and "Fee" is null, 'The file has no fees, so its sales are after the fee.', null) as caveat,
    family = 'withheld tax' as is_part,
    -- A hold, a cart item or a memo can have its payment's id.
    if(family in ('payment', 'refund') and not is_memo, "Transaction ID", null) as duplicate_key,
    concat("Transaction ID", ' ', kind, if(is_trade and is_memo, ' memo', '')) as copy_key,
    if(family = 'payment', null, nullif("Reference Txn ID", '')) as refund_of,
    concat_ws(' + ', "Invoice Number", if(family = 'payment', "Transaction ID", refund_of)) as payment_ids,
    case
        when not is_trade then or_blank(kind)
        when progress is null or progress <> 'arrived' then or_blank(state) || ' ' || family
        when family = 'payment' and is_outgoing then 'purchase'
        when family = 'refund' and not is_outgoing then 'refund of a purchase'
        when is_memo then 'memo of a ' || family
    end as set_aside,
    family is null as is_unknown,
    case when is_memo then 'none' when family in ('fees', 'chargebacks', 'payouts') then family end as statement_line,
    case
        when family = 'hold' then 'reserves'
        when family = 'deposit' then 'transfers'
        when family = 'conversion' then 'exchange'
        when family = 'bonus' then 'reimbursements'
        when family = 'other' then 'adjustments'
        when family = 'payment' and kind ilike 'postage %' then 'postage'
        when family = 'purchase' or is_trade then 'purchases'
    end as money_kind,
    direction * abs(try_money("Shipping and Handling Amount")) as part_shipping,
    -- What a marketplace kept comes off the tax where the layout states that, and else off the sale.
    if(is_part and "Sales Tax" is not null, try_money(paid), direction * abs(try_money("Sales Tax"))) as part_tax,
    direction * abs(try_money("Tip")) as part_tips,
    try_money("Fee") as part_fees,
    if("Net" is null, try_money(paid) + coalesce(part_fees, 0), try_money("Net")) as net,
    try_money("Balance") as stated_balance,
    if(family = 'payouts', "Transaction ID", null) as transfer_id
from sorted
