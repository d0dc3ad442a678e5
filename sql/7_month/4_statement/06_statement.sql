-- The period of each channel, from what the processor owed at its start to what it owes at its end.
-- Grain: one row per channel, currency and line. A list of orders has no opening, payouts or closing.
-- Stable: channel, currency, line, amount
with sums as (
    select channel, currency, line, sum(amount) as moved from daily_postings where is_inside group by all
),

listed as (
    select balances.*, line, line_number, line in unstated_lines as is_unstated
    from balances
    inner join channels using (channel)
    cross join statement_lines
    where balances.has_balance or is_posted
)

select
    channel,
    currency,
    line,
    case line
        when 'opening' then opening
        when 'closing' then closing
        else coalesce(moved, if(is_unstated, null, 0))
    end as amount  -- as it adds to what the seller is owed; null if the files do not state it
from listed
left join sums using (channel, currency, line)
order by channel, currency, line_number
