-- Where each row would have ended without the corrections.
-- Grain: one row per sales row.
-- Replayed without: correct_the_cells
select
    source_row, duplicate_key, bridge_line, is_kept, is_refund, order_date, amount, refunded, currency, rate,
    converted_amount
from sale_outcomes
