-- What the lines hold
select
    lines.title || ' by kind' as title,
    description as "Kind",
    currency as "Currency",
    amount as "Amount",
    if(min(channels.title) over () = max(channels.title) over (), null, channels.title) as "Channel",
    count(*) over same_line as all_rows
from line_kinds
inner join channels using (channel)
inner join statement_lines as lines using (line)
window same_line as (partition by line)
-- A line of one unnamed kind says no more than the statement does.
qualify bool_or(description not in ('Not named', 'Fees on single rows')) over same_line
    and row_number() over (same_line order by abs(line_kinds.amount) desc, description asc, channel asc) <= 20
order by line_number asc, line_kinds.channel asc, line_kinds.currency asc, abs(line_kinds.amount) desc, description asc
