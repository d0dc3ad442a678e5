-- Federal Reserve H.10 rates: RXI$US_ series are dollars for one unit, and RXI_ ones units for one dollar.
-- A series ends in the Fed's own country code, so the currency comes from the rows above the header.
-- Their multiplier does not apply to the values.
-- Input: rates
-- Header: Time Period,.*RXI.*
with labels as (
    select unnest(this_file('column_names')) as series, trim(unnest(cells)) as label, trim(cells[1]) as heading
    from above_header
    where heading in ('Currency:', 'Unit:')
),

currencies as (
    select series, arg_min(right(label, 3), heading) as currency
    from labels
    where regexp_matches(label, '(^|_)[A-Z]{3}$') and right(label, 3) <> 'USD'
    group by series
)

select
    source_row,
    "Time Period" as date,
    -- The Fed still lists the rand under the code of the financial rand, and today's bolivar under an old one.
    if(series like '%.VES', 'VES', replace(currency, 'ZAL', 'ZAR')) as currency,
    rate,
    'USD' as base,
    starts_with(series, 'RXI_') as inverted
from (unpivot export on columns('^RXI(\$US)?_') into name series value rate)
inner join currencies using (series)
