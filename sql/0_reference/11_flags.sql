-- What a reviewer should look at before signing. A flag never changes where a row goes.
-- Grain: one row per flag.
select
    flag,  -- its stable name
    meaning  -- the report's explanation
from (
    values
    ('negative_not_refund', 'Negative amount on a row that is not a refund'),
    ('doubtful_status', 'Status is blank, or sounds like money going back or never arriving'),
    ('symbol_mismatch', 'Symbol or code in the amount contradicts the currency'),
    ('conflicting_duplicate', 'Duplicate that differs from the kept row'),
    ('lost_refund', 'Refund rejected as a duplicate or for its negative quantity'),
    ('blank_order_id', 'No order id'),
    ('customer_matched_by_case', 'Customer id matches the dictionary only but for case'),
    ('two_digit_year', 'The century is assumed'),
    ('unknown_locale', 'Locale is blank or unknown'),
    ('uneven_row', 'Field count differs from the other rows'' or is short of the header''s'),
    ('line_break', 'A cell holds a line break: two stray quotes can swallow rows')
) as known (flag, meaning)
