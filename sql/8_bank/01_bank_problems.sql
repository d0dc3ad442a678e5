-- A bank statement with no payouts to look for. That stops the run.
-- Grain: at most one row.
-- Stored as: guard
select 'the bank statement is matched to the payouts of an export, and these sales have no format' as problem
where not fact('runs_month')
