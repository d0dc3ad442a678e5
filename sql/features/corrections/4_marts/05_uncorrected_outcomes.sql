-- Where each row would have ended without the corrections.
-- Grain: one row per sales row.
-- Replayed without: correct_the_cells
select source_row, duplicate_key, bridge_line, is_kept, order_date, amount, currency, converted_amount
from sale_outcomes
