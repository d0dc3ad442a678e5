-- What a reviewer should look at before signing. A flag never changes where a row goes.
-- Grain: one row per flag.
select
    flag,  -- its stable name
    meaning  -- the report's explanation
from (
    values
    ('negative_not_refund', 'The amount is negative, but the row is not marked as a refund.'),
    ('doubtful_status', 'The status is not known to mean a completed sale or a refund.'),
    ('refund_sign_turned', 'This refund was positive, so it was made negative. '
        || 'If the row is really the original sale, the total is too low.'),
    ('doubtful_rate', 'The rate is far from its usual size or is exactly 1.'),
    ('doubtful_default', 'A default filled a blank cell, but other rows of the same order say something else.'),
    ('distant_date', 'The date is more than a year away from most others.'),
    ('total_row', 'The row looks like a total or a subtotal, and not like a sale.'),
    ('spreadsheet_damage', 'A spreadsheet seems to have cut digits off an id, or swapped the day and the month.'),
    ('symbol_mismatch', 'The symbol or code in the amount is not that of the row''s currency.'),
    ('conflicting_duplicate', 'This row repeats another one, but the two disagree.'),
    ('in_two_exports', 'Another kind of export has this order too, so it may be counted twice.'),
    ('lost_refund', 'This refund was rejected as a duplicate or for its negative quantity, '
        || 'so the total may be too high.'),
    ('lost_dispute', 'The customer disputed this payment and won, but it is still in the total.'),
    ('cancelled_but_paid', 'The order was cancelled, but it is paid and shows no refund.'),
    ('open_balance', 'The order is marked as paid, but its total differs from what was paid.'),
    ('refund_outside_period', 'The sale and its refund may belong to different periods.'),
    ('does_not_add_up', 'The row''s own gross amount, fee and net amount do not add up.'),
    ('blank_order_id', 'The row has no order id.'),
    ('customer_matched_by_case', 'The customer id matches the dictionary only if capitals are ignored.'),
    ('two_digit_year', 'The year has two digits, so the century is assumed.'),
    ('unknown_zone', 'The time zone is not known for certain, so the date stands as written.'),
    ('unknown_locale', 'The locale is blank or unknown.'),
    ('uneven_row', 'The row has more or fewer cells than the others, so they may have shifted.'),
    ('line_break', 'A cell holds a line break. If two stray quotes caused it, it may hide other rows.')
) as known (flag, meaning)
