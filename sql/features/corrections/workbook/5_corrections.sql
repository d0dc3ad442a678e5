-- The workbook's Corrections sheet.
select source_row, order_id, column_name, was, now, made_by, why, outcome_before, outcome_after, effect
from corrections
order by correction
