-- Where each row would have ended without the corrections.
-- Grain: one row per sales row.
-- Only with: has_corrections
-- Otherwise: sale_outcomes
-- Replayed without: stg_corrected_sales
select source_row, duplicate_key, bridge_line, is_kept, is_refund, amount, refunded, currency, converted_amount
from sale_outcomes
