-- Input = kept + rejected by reason, in rows and dollars. Refunds are negative.
-- Grain: one row per line: input, kept, and each reason.
with lines (line_number, outcome, line) as (
    values (1, null, 'input'), (2, 'kept', 'kept')
    union all
    select priority + 2, 'rejected', reason from reasons
)

select
    lines.line_number,  -- the order of printing
    lines.line,  -- input, kept, or a reason
    coalesce(sum(parts.row_count), 0)::bigint as row_count,  -- sales rows
    coalesce(sum(parts.unpriced_rows), 0)::bigint as unpriced_rows,  -- of those, with no value in dollars
    if(count(parts.line) = 0, 0, sum(parts.amount_usd))
        as amount_usd,  -- null, never zero, if it has rows and none can be priced
    lines.outcome  -- as in sale_outcomes; null for the input
from lines
left join currency_bridge as parts on lines.line = parts.line
group by lines.line_number, lines.outcome, lines.line
order by lines.line_number
