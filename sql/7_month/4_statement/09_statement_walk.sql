-- Where each line of a statement starts and ends on the way from its opening to its closing, for the chart.
-- Grain: one row per line of a statement whose balance is stated.
select
    channel,
    currency,
    line,
    if(line = 'closing', amount, sum(amount) over so_far) as walk_to,
    if(line = 'closing', 0, walk_to - amount) as walk_from
from statement
inner join statement_lines using (line)
semi join (select channel, currency from balances where basis is not null) using (channel, currency)
window so_far as (partition by channel, currency order by line_number)
