-- The opening balances that the settings give, each with the channels that it could be for.
-- Grain: one row per such setting.
with given as (
    select
        name,
        regexp_extract(name, '^opening_balance\.(?:(.*)\.)?([^.]*)$', ['channel', 'currency']) as target,
        trim(value[1])::decimal(38, 6) as amount
    from raw_settings
    where starts_with(name, 'opening_balance.')
),

accounts as (
    select
        channel,
        coalesce(list(distinct currency) filter (where currency is not null), []) as currencies,
        count(*) over () = 1 as is_alone
    from channels
    left join daily_postings using (channel)
    where has_balance
    group by channel
)

select
    name,
    upper(target.currency) as currency,
    amount,
    (
        select coalesce(list(channel order by channel), [])
        from accounts
        where channel = target.channel or (
            target.channel = '' and (upper(target.currency) in currencies or is_alone)
        )
    ) as channels  -- there must be just one
from given
