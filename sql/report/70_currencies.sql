-- Bridge by currency
-- The same rows before they are converted.
select
    currency as "Currency",
    row_count as "Rows",
    input as "Input",
    kept as "Kept",
    rejected as "Rejected",
    set_aside as "Set aside",
    count(*) over () as all_rows
from currency_totals
where input is not null
-- With the books' currency alone, it would repeat the bridge.
qualify bool_or(currency_totals.currency <> setting('currency')) over ()
order by size desc nulls last, row_count desc, currency_totals.currency asc
limit 20
