-- Lines of the bank statement that cannot be read. Any row here stops the run.
-- Grain: one row per such line.
-- Stored as: guard
select file_number, source_row, problem from stg_bank where problem is not null
