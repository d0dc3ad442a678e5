-- The tax on a fee, only as the file states it.
-- Grain: one row per such export row.
-- Stored as: view
select
    source_row, channel, written_currency as currency, day, 'fees' as line, '' as kind, 'tax_on_fees' as money_kind,
    tax_on_fees as amount, payout, 'fees' as heading
from counted_rows
where counted_rows.line <> 'none' and tax_on_fees <> 0
