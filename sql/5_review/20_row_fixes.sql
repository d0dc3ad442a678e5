-- The action that would clear each rejected row's reason, and whether that alone would keep it.
-- Grain: one row per rejected sales row.
with actions as (
    select
        sales.source_row,
        sales.reason,
        sales.duplicate_key,
        sales.currency,
        sales.amount,
        sales.amount_usd,
        case
            when sales.is_overlong then 'put quotes around values that hold the separator'
            when sales.is_missing_amount then 'correct blank or unreadable amounts'
            when sales.is_unsupported_currency and sales.currency = '' then 'fill in blank currencies'
            when sales.is_unsupported_currency and sales.is_currency_known
                then 'add rates for ' || sales.currency || ' that cover its order dates'
            when sales.is_unsupported_currency then 'no rate for ' || sales.currency || ': add one'
            when sales.is_invalid_quantity and sales.is_quantity_negative and sales.amount < 0
                then 'count negative quantities as refunds in the settings'
            when sales.is_invalid_quantity then 'correct invalid quantities'
            when sales.is_inactive_customer then 'reactivate customer ' || sales.customer_id
            when sales.is_unknown_customer and sales.customer_id = '' then 'fill in blank customer ids'
            when sales.is_unknown_customer then 'add customer ' || sales.customer_id
            when sales.is_invalid_date then 'correct blank or unreadable dates'
            when copies.differences <> ''
                then 'give differing duplicates their own ids, or widen the duplicate key in the settings'
            else 'remove exact copies from the export'
        end as action,
        copies.differences,
        sales.is_missing_amount::integer + sales.is_unsupported_currency::integer
        + sales.is_invalid_quantity::integer + sales.is_inactive_customer::integer
        + sales.is_unknown_customer::integer + sales.is_invalid_date::integer as failed_checks
    from rejected_sales as sales
    left join duplicate_differences as copies on sales.source_row = copies.source_row
),

taken_keys as (
    select distinct duplicate_key
    from keyed_sales
    where failed_check is null and duplicate_key in (select distinct duplicate_key from rejected_sales)
),

-- A mended row would still be lost as a duplicate, unless it is the first with a free key.
first_in_line as (
    select min(source_row) as source_row
    from actions
    anti join taken_keys on actions.duplicate_key = taken_keys.duplicate_key
    where failed_checks = 1
    group by action, duplicate_key
    union all
    -- Of duplicates that differ from the kept row but not from each other, one would stay.
    select min(source_row) as source_row
    from actions
    where differences <> ''
    group by duplicate_key, differences
)

select
    source_row,
    reason,
    action,  -- what to do, in words
    source_row in (select source_row from first_in_line) as is_released,  -- the row fails nothing else
    currency,
    amount,
    amount_usd
from actions
