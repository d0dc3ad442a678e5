-- Statement
-- A positive amount adds to what you are owed. The kept sales are the revenue plus any tax, tips and gift cards.
select
    'Statement: ' || totals.title || ', ' || statement.currency as title,
    statement.currency,
    lines.line = 'closing' and statement.amount is null as is_unproved,
    if(is_unproved, 'Change in the balance, which itself is not stated', lines.title) as "Line",
    if(is_unproved, totals.change, statement.amount) as "Amount",
    lines.line in ('opening', 'closing') as is_total,
    walk.walk_from,
    walk.walk_to
from statement
inner join statement_totals as totals on statement.channel = totals.channel and statement.currency = totals.currency
inner join statement_lines as lines on statement.line = lines.line
left join statement_walk as walk
    on statement.channel = walk.channel and statement.currency = walk.currency and statement.line = walk.line
where statement.amount <> 0 or (is_total and statement.amount is not null) or is_unproved
qualify dense_rank() over (order by abs(totals.revenue) desc, totals.channel asc, totals.currency asc) <= 20
order by abs(totals.revenue) desc, totals.channel asc, totals.currency asc, lines.line_number asc
