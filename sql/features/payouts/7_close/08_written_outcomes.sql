-- The sales as the processor counted them.
-- Grain: one row per sales row.
-- Stored as: view
select source_row, is_refund, amount, refunded, currency from sale_outcomes
