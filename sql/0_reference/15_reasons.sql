-- Why a row can be rejected. An audit holds the CASE in checked_sales to this order.
-- Grain: one row per reason.
select
    priority,  -- a row gets the lowest that applies
    reason,  -- the code in the ledger and the summary
    meaning,  -- the report's explanation, and the note unless reject_problems words a better one
    advice  -- what to do, unless reject_problems knows better
from (
    values
    (1, 'missing_amount', 'The amount is blank, or is not a number under the row''s locale.',
        'correct blank or unreadable amounts'),
    (2, 'unsupported_currency', 'There is no rate for the row''s currency.',
        'fill in blank currencies'),
    (3, 'invalid_quantity', 'The quantity is not a positive whole number.',
        'correct invalid quantities'),
    (4, 'inactive_customer', 'The customer is in the dictionary but is not active.',
        'reactivate the customer'),
    (5, 'unknown_customer', 'The customer is not in the dictionary.',
        'fill in blank customer ids'),
    (6, 'invalid_date', 'The date is blank, impossible, or unreadable under the row''s locale.',
        'correct blank or unreadable dates'),
    (7, 'duplicate_order_id', 'The row is valid, but an earlier valid row is the same order.',
        'remove exact copies from the export')
) as known (priority, reason, meaning, advice)
