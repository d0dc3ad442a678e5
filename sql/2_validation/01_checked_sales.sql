-- Every check as a column named fails_<reason>, then the one CASE that picks the first failure.
-- Grain: one row per sales row.
-- Stored as: view
select
    *,
    not is_amount_a_number or is_amount_too_large as fails_missing_amount,  -- check 1
    -- Without a date no dated rate can be picked, but then the fault is the date's.
    not is_currency_known or (rate is null and order_date is not null)
        as fails_unsupported_currency,  -- check 2
    quantity is null as fails_invalid_quantity,  -- check 3
    is_customer_active is false as fails_inactive_customer,  -- check 4
    is_customer_active is null as fails_unknown_customer,  -- check 5
    order_date is null as fails_invalid_date,  -- check 6
    case
        when set_aside is not null then 'set_aside'  -- no sale, so no check applies
        when fails_missing_amount then 'missing_amount'
        when fails_unsupported_currency then 'unsupported_currency'
        when fails_invalid_quantity then 'invalid_quantity'
        when fails_inactive_customer then 'inactive_customer'
        when fails_unknown_customer then 'unknown_customer'
        when fails_invalid_date then 'invalid_date'
    end as failed_check  -- null for a valid row
from stg_sales
