-- The processor paid each row as it was written.
-- Amends: written_outcomes
-- Stored as: view
select source_row, is_refund, amount, refunded, currency from uncorrected_outcomes
