-- The postings of each day.
-- Grain: one row per channel, currency, day, line and kind.
select
    channel,
    currency,
    day,
    line,
    kind,
    coalesce(day < setting('first_day'), false) as is_before,  -- the period
    is_in_period(day) as is_inside,  -- the period
    sum(amount) as amount
from postings
group by channel, currency, day, line, kind
