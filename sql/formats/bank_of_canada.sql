-- Bank of Canada daily rates: a column for each pair, like FXEURCAD, in Canadian dollars for one unit.
-- Input: rates
-- Header: date(,FX[A-Z]{3}CAD)+
select
    source_row,
    "date" as date,
    pair[3:5] as currency,
    rate,
    'CAD' as base
from (unpivot export on columns('^FX[A-Z]{3}CAD$') into name pair value rate)
