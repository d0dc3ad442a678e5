-- PayPal activity or statement: payments received, less refunds paid, before the fee.
-- sql/intake/export_words.sql has its words in each language.
-- Input: sales
-- Header: (.*,)?(Type|Description)(,.*)?
-- Optional: Type, Description, Status, Time, TimeZone, From Email Address, Fee, Balance, Balance Impact
-- Optional: Shipping and Handling Amount, Sales Tax, Tip
-- Dates: Date
-- Money: Gross, Fee, Net, Balance, Currency
with entries as (
    select *, coalesce("Type", "Description") as kind, lower(coalesce("Status", 'completed')) as state from export
),

spellings as (
    select distinct kind, state from entries
),

meanings as (
    select
        kind,
        state,
        arg_min_null(meaning, priority) filter (where subject = 'type') as family,
        arg_min(meaning, priority) filter (where subject = 'status') as progress
    from spellings
    inner join export_words
        on format = 'paypal' and regexp_matches(if(subject = 'type', lower(kind), state), words)
    where subject <> 'column'
    group by kind, state
),

sorted as (
    select
        *,
        regexp_matches("Gross", '[-−(]') as is_outgoing,
        if(is_outgoing, -1, 1) as direction,
        family in ('payment', 'refund', 'withheld tax') is true as is_trade,
        -- Without the column that says so, an unfinished payment moves nothing, and an unfinished transfer does.
        coalesce(
            regexp_matches(nullif("Balance Impact", ''), '(?i)^m[eé]mo|promemoria'),
            family = 'none' or progress = 'failed' or (is_trade and progress is null),
            false
        ) as is_memo
    from entries
    left join meanings using (kind, state)
)

select
    source_row,
    "Transaction ID" as order_id,
    concat("Date", ' ' || nullif("Time", '') || coalesce(' ' || "TimeZone", '')) as order_date,
    file_locale() as locale,
    "From Email Address" as customer_id,
    "Gross" as amount,
    "Currency" as currency,
    if(family = 'refund', 'refund', 'completed') as status,
    state as own_status,
    family = 'withheld tax' as is_part,
    -- A hold or a cart item can have its payment's id.
    if(family in ('payment', 'refund'), "Transaction ID", null) as duplicate_key,
    "Transaction ID" || ' ' || kind as copy_key,
    case
        when not is_trade then or_blank(kind)
        when progress is null or progress <> 'arrived' then or_blank(state) || ' ' || family
        when family = 'payment' and is_outgoing then 'purchase'
        when family = 'refund' and not is_outgoing then 'refund of a purchase'
        when is_memo then 'memo of a ' || family
    end as set_aside,
    family is null as is_unknown,
    case when is_memo then 'none' when family in ('fees', 'chargebacks', 'payouts') then family end as statement_line,
    direction * abs(try_money("Shipping and Handling Amount")) as part_shipping,
    if(is_part, try_money("Gross"), direction * abs(try_money("Sales Tax"))) as part_tax,
    direction * abs(try_money("Tip")) as part_tips,
    try_money("Fee") as part_fees,
    try_money("Net") as net,
    try_money("Balance") as stated_balance,
    if(family = 'payouts', "Transaction ID", null) as transfer_id
from sorted
