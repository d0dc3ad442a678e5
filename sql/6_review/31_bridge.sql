-- Input = kept + rejected by reason + set aside by kind, in rows and money. Refunds are negative.
-- Grain: one row per line: input, kept, each reason, and each kind that has rows.
-- Stable: line, row_count, unpriced_rows, converted_amount
with kinds as (
    select
        bridge_line,
        row_number() over (order by abs(sum(converted_amount)) desc nulls last, bridge_line asc) as place
    from outcome_totals
    where outcome = 'set_aside'
    group by bridge_line
),

lines (line_number, outcome, line) as (
    values (1, null, 'input'), (2, 'kept', 'kept')
    union all
    select priority + 2, 'rejected', reason from reasons
    union all
    select ((select max(priority) from reasons) + 2 + place)::integer, 'set_aside', bridge_line from kinds
),

sums as (
    select
        lines.*,
        coalesce(sum(parts.row_count), 0)::bigint as row_count,
        coalesce(sum(parts.unpriced_rows), 0)::bigint as unpriced_rows,
        if(count(parts.line) = 0, 0, sum(parts.converted_amount)) as converted_amount
    from lines
    left join currency_bridge as parts on lines.line = parts.line
    group by all
)

select
    line_number,  -- the order of printing
    line,  -- input, kept, a reason, or set_aside: and the kind
    row_count,  -- sales rows
    unpriced_rows,  -- of those, with no converted value
    converted_amount,  -- null, never zero, if it has rows and none can be priced
    outcome  -- as in sale_outcomes; null for the input
from sums
order by line_number
