-- The export layouts of this run.
-- Grain: one row per channel.
with days as (
    select channel, min(written_date) as first_day, max(written_date) as last_day from counted_rows group by channel
)

select
    format_name as channel,  -- the format's name
    min(format_title) as title,  -- the same in words
    bool_or(list_has_any(format_columns, ['net', 'payout'])) as has_balance,  -- else it is a list of orders
    min(first_day) as first_day,  -- of its rows
    max(last_day) as last_day  -- of its rows
from raw_files
left join days on format_name = days.channel
where input = 'sales' and format_name is not null
group by format_name
order by channel
