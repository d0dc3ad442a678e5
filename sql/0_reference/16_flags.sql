-- What a reviewer should look at before signing. A flag never changes where a row goes.
-- Grain: one row per flag.
select
    flag,  -- its stable name
    meaning  -- the report's explanation
from (
    values
    ('negative_not_refund', 'Negative amount on a row that is not a refund'),
    ('doubtful_status', 'Status is not known to mean a completed sale or a refund'),
    ('refund_sign_turned', 'Positive amount made negative: if it is the original sale, it comes off twice'),
    ('doubtful_rate', 'Rate is far from the usual or exactly 1, or the code means pence or cents'),
    ('doubtful_default', 'A default filled a cell that the order''s other rows fill otherwise'),
    ('distant_date', 'Date is more than a year from the others'),
    ('total_row', 'Looks like a total or subtotal, not a sale'),
    ('spreadsheet_damage', 'A spreadsheet seems to have cut an id''s digits, or swapped day and month'),
    ('symbol_mismatch', 'Symbol or code in the amount contradicts the currency'),
    ('conflicting_duplicate', 'Duplicate that differs from the kept row'),
    ('in_two_exports', 'An export of another kind has this order id too: it may be counted twice'),
    ('lost_refund', 'Refund rejected as a duplicate or for its negative quantity'),
    ('lost_dispute', 'The customer disputed this payment and won, but it is still in the total'),
    ('cancelled_but_paid', 'The order was cancelled, but it is paid and shows no refund'),
    ('open_balance', 'The order is marked as paid, but its total differs from what was paid'),
    ('refund_outside_period', 'The sale and its refund may belong to different periods'),
    ('does_not_add_up', 'The row''s own gross amount, fee and net amount disagree'),
    ('blank_order_id', 'No order id'),
    ('customer_matched_by_case', 'Customer id matches the dictionary only but for case'),
    ('two_digit_year', 'The century is assumed'),
    ('unknown_zone', 'The time zone is not known for certain, so the date stands as written'),
    ('unknown_locale', 'Locale is blank or unknown'),
    ('wrong_locale', 'The locale that fits the whole file would read another date or amount here'),
    ('uneven_row', 'Field count differs from the header''s or the other rows'''),
    ('line_break', 'A cell holds a line break: two stray quotes can swallow rows')
) as known (flag, meaning)
