-- The fee that comes on top of a row's amount.
-- Grain: one row per export row and part of it.
-- Stored as: view
select
    source_row, channel, written_currency as currency, day, 'fees' as line, '' as kind,
    fees - if(counted_rows.line = 'fees', 0, coalesce(tax_on_fees, 0)) as amount, payout, 'fees' as heading
from counted_rows
where counted_rows.line <> 'none'
