-- European Central Bank reference rates: a column for each currency, in units for one euro.
-- Input: rates
-- Header: Date,USD,JPY,(BGN|CYP|CZK)(,(?!EUR)[A-Z]{3})+
select
    source_row,
    "Date" as date,
    currency,
    rate,
    'EUR' as base,
    true as inverted
from (unpivot export on columns('^[A-Z]{3}$') into name currency value rate)
