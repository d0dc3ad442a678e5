-- What a known balance in another currency gained or lost. It is valued at the period's last rate, the opening at the
-- rate before the period, and each payout at that of its own day, as the bank feed will take it out.
with foreign_balances as (
    select
        channel,
        currency,
        opening,
        closing,
        coalesce(setting('first_day'), channels.first_day) as starts,
        coalesce(
            setting('last_day'), (select max(day) from daily_postings as own where own.channel = balances.channel)
        ) as ends
    from balances
    inner join channels using (channel)
    where basis is not null and currency <> setting('currency')
),

amounts as (
    select channel, currency, ends as day, null::date as spare_day, closing as amount from foreign_balances
    union all
    -- Rates that begin with the period will do for its opening.
    select channel, currency, starts - 1 as day, starts as spare_day, -opening as amount from foreign_balances
    union all
    select channel, currency, day, null as spare_day, amount
    from sent_payouts
    semi join foreign_balances using (channel, currency)
    where is_in_period(day)
),

valued as (
    select *, coalesce(rate_on(currency, day).rate, rate_on(currency, spare_day).rate) as rate
    from amounts
    where amount <> 0
),

wanted as (
    select
        channel,
        currency,
        sum(to_minor_unit(amount::decimal(18, 6) * rate)) as cleared,
        min(day::varchar) filter (where rate is null) as unrated_day
    from valued
    group by channel, currency
),

posted as (
    select channel, currency, -sum(debit) as cleared from journal_sums group by channel, currency
)

select
    channel,
    currency,
    coalesce(posted.cleared, 0) - coalesce(wanted.cleared, 0) as debit,
    unrated_day
from foreign_balances
left join wanted using (channel, currency)
left join posted using (channel, currency)
-- A balance that only lies there, in a currency with no rate, stops no journal.
where unrated_day is null or posted.cleared is not null
