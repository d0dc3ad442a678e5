-- The postings of each day.
-- Grain: one row per channel, currency, day, line, kind and payout.
select
    channel,
    currency,
    day,
    line,
    kind,
    money_kind,
    payout,
    heading,
    coalesce(day < setting('first_day'), false) as is_before,  -- the period
    is_in_period(day) as is_inside,  -- the period
    sum(amount) as amount
from postings
group by channel, currency, day, line, kind, money_kind, payout, heading
