-- The cells that the rules read, with the amount split in two.
-- Grain: one row per sales row.
-- Stored as: view
select
    *,
    digits_of(amount) as digits,  -- 1,234.50 of ($1,234.50)
    marks_of(amount, digits) as marks  -- ($#) of ($1,234.50)
from raw_sales
