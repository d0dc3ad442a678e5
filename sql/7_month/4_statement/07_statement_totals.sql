-- The figures with which the report opens.
-- Grain: one row per channel and currency with a line that is not zero.
select
    channel,
    channels.title,
    currency,
    sum(amount) filter (where is_revenue) as revenue,  -- the sales without tax, tips and gift cards
    sum(amount) filter (where line = 'tax') as tax,
    sum(amount) filter (where line = 'fees') as fees,
    sum(amount) filter (where line = 'orders') as orders,
    min(closing) as closing,
    min(change) as change,
    min(basis) as basis,
    bool_or(balances.has_balance) as has_balance
from statement
inner join statement_lines using (line)
inner join channels using (channel)
inner join balances using (channel, currency)
group by channel, channels.title, currency
having bool_or(amount <> 0)
order by abs(revenue) desc, channel asc, currency asc
