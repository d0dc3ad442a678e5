-- Bridge
-- Every row of the input ends on one of the lines below it. Refunds are negative.
select
    line_title(line) as "Line",
    row_count as "Rows",
    converted_amount as "¤",
    nullif(unpriced_rows, 0) as "Of unknown value",
    line = 'input' as is_total,
    outcome = 'rejected' as is_charted
from printed_bridge
where row_count > 0 or line in ('input', 'kept')
order by line_number
