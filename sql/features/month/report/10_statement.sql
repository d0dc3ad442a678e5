-- Statement
-- A positive amount adds to what you are owed. The kept sales are the revenue plus any tax, tips and gift cards.
select
    'Statement: ' || totals.title || ', ' || statement.currency as title,
    statement.currency,
    lines.title as "Line",
    statement.amount as "Amount",
    lines.line in ('opening', 'closing') as is_total
from statement
inner join statement_totals as totals on statement.channel = totals.channel and statement.currency = totals.currency
inner join statement_lines as lines on statement.line = lines.line
where statement.amount <> 0 or is_total
qualify dense_rank() over (order by abs(totals.revenue) desc, totals.channel asc, totals.currency asc) <= 20
order by abs(totals.revenue) desc, totals.channel asc, totals.currency asc, lines.line_number asc
