-- The rejected rows, with their cells as written beside what was made of them.
-- Grain: one row per rejected sales row.
select
    sales.* exclude (
        customer_name, unrounded_usd, is_customer_active, is_amount_a_number, sounds_doubtful,
        has_symbol_mismatch, is_matched_by_case, has_two_digit_year, is_locale_known, has_line_break,
        failed_check
    ),
    written.order_date as written_date,  -- the cell as written
    written.locale as written_locale,  -- the cell as written
    written.customer_id as written_customer_id,  -- the cell as written
    written.quantity as written_quantity,  -- the cell as written
    written.amount as written_amount,  -- the cell as written
    written.currency as written_currency,  -- the cell as written
    written.overlong_row
from sale_outcomes as sales
inner join raw_sales as written on sales.source_row = written.source_row
where sales.reason is not null
