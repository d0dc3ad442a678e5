-- Assumptions: FX
select
    '1 ' || currency || ' = ' || money_text(rate) || ' ' || setting('currency') as "Rate",
    rate_date::varchar as "From",
    row_count as "Rows",
    source as "Worked out from",
    count(*) over () as all_rows
from rates_used
where currency <> setting('currency')
qualify row_number() over (order by row_count desc, currency asc, rate_date asc) <= 20
order by currency, rate_date
