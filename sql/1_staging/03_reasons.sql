-- Why a row can be rejected. checked_sales and sale_outcomes apply these in the same order.
-- Grain: one row per reason.
select
    priority,  -- a row gets the lowest that applies
    reason,  -- the code in the ledger and the summary
    meaning  -- the report's explanation
from (
    values
    (1, 'missing_amount', 'The amount is blank, or is not a number under the row''s locale.'),
    (2, 'unsupported_currency', 'There is no rate for the row''s currency.'),
    (3, 'invalid_quantity', 'The quantity is not a positive whole number.'),
    (4, 'inactive_customer', 'The customer is in the dictionary but is not active.'),
    (5, 'unknown_customer', 'The customer is not in the dictionary.'),
    (6, 'invalid_date', 'The date is blank, impossible, or unreadable under the row''s locale.'),
    (7, 'duplicate_order_id', 'The row is valid, but an earlier valid row is the same order.')
) as known (priority, reason, meaning)
