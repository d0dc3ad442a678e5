-- The figures with which the report opens.
-- Grain: one row per channel and currency with a line that is not zero.
select
    channel,
    channels.title,
    currency,
    sum(amount) filter (where is_revenue) as revenue,  -- the sales without tax, tips and gift cards
    sum(amount) filter (where line = 'tax') as tax,
    sum(amount) filter (where line = 'fees') as fees,
    sum(amount) filter (where line = 'closing') as closing,  -- null for a list of orders
    bool_or(is_counted) as is_counted
from statement
inner join statement_lines using (line)
inner join channels using (channel)
inner join openings using (channel, currency)
group by channel, channels.title, currency
having bool_or(amount <> 0)
order by abs(revenue) desc, channel asc, currency asc
