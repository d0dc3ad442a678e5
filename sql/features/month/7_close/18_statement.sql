-- The period of each export layout, from what the processor owed at its start to what it owes at its end.
-- Grain: one row per channel, currency and line. A list of orders has no opening, payouts or closing.
-- Stable: channel, currency, line, amount
with sums as (
    select channel, currency, line, sum(amount) as amount from daily_postings where is_inside group by all
),

listed as (
    select openings.*, lines.line, lines.line_number, coalesce(sums.amount, 0) as moved
    from openings
    cross join statement_lines as lines
    left join sums on openings.channel = sums.channel and openings.currency = sums.currency and lines.line = sums.line
    where openings.opening is not null or lines.line not in ('opening', 'payouts', 'closing')
)

select
    channel,
    currency,
    line,
    case line
        when 'opening' then opening
        when 'closing' then opening + sum(moved) over (partition by channel, currency)
        else moved
    end as amount  -- as it adds to what the seller is owed
from listed
order by channel, currency, line_number
