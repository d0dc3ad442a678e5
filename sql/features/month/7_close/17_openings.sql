-- What each processor owed the seller when the period began.
-- Grain: one row per channel and currency. A list of orders has no balance, so its opening is null.
with given as (
    select channels[1] as channel, currency, amount from given_openings
),

counted as (
    select channel, currency, coalesce(sum(amount) filter (where is_before), 0) as amount
    from daily_postings
    group by channel, currency
),

stated as (
    select
        channel,
        currency,
        coalesce(
            arg_min(opening, day) filter (where not coalesce(day < setting('first_day'), false)),
            arg_max(closing, day)
        ) as amount
    from stated_balances
    group by channel, currency
)

select
    channel,
    currency,
    if(has_balance, coalesce(given.amount, stated.amount, counted.amount), null) as opening,
    has_balance and given.amount is null and stated.amount is null as is_counted  -- from the files' first day
from counted
full join given using (channel, currency)
left join stated using (channel, currency)
inner join channels using (channel)
