-- What the line other is made of.
-- Grain: one row per channel, currency and kind.
select channel, currency, kind, sum(amount) as amount
from daily_postings
where is_inside and line = 'other'
group by channel, currency, kind
