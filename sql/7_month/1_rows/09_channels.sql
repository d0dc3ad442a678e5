-- The accounts of this run.
-- Grain: one row per channel.
with by_channel as (
    select
        channel,
        min(written_date) as first_day,
        max(written_date) as last_day,
        bool_or(not has_balance and line <> 'none' and is_in_period(day)) as has_listed_rows
    from counted_rows
    group by channel
),

caveats as (
    select distinct channel, caveat from stg_parts where caveat is not null
),

stated as (
    unpivot (
        select channel, count(columns(['goods', 'discounts', 'shipping', 'tax', 'tips', 'gift_cards', 'fees']))
        from stg_parts
        group by channel
    ) on goods, discounts, shipping, tax, tips, gift_cards, fees into name line value row_count
)

select
    files.channel,
    min(title) as title,  -- the same in words
    min(provider) as provider,
    bool_or(has_balance) as has_balance,  -- else it is a list of orders
    bool_or(has_balance and has_listed_rows is true)
        as has_unproved_rows,  -- a list of orders has rows in the period that the balance's report lacks
    (select coalesce(list(line), []) from stated where stated.channel = files.channel and row_count = 0)
        as unstated_lines,  -- those for which its files have no figures
    (select coalesce(list(caveat order by caveat), []) from caveats where caveats.channel = files.channel)
        as caveats,  -- what its formats say of their rows
    min(first_day) as first_day,  -- of its rows
    max(last_day) as last_day  -- of its rows
from file_channels as files
left join by_channel using (channel)
where provider is not null
group by files.channel
order by channel
