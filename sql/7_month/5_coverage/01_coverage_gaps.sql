-- The stretches of the period that the files are known not to cover.
-- Grain: one row per channel and stretch.
with written as (
    select distinct channel, locale, covers_from, covers_to, if(stated_total is null, '', sales.currency) as account
    from stg_parts
    inner join stg_sales as sales using (source_row)
    where covers_from is not null and covers_to is not null
),

days as (
    select
        channel,
        account,
        parse_date(at_midnight(covers_from), locale) as starts,
        parse_date(at_midnight(covers_to), locale) as ends,
        minute_of_day(clock_of(covers_to)) < 23 * 60 + 59 as ends_during_day
    from written
),

ranges as (
    select *, if(ends_during_day, ends, ends + 1) as open_from from days
),

neighbours as (
    select
        *,
        max(ends) over earlier as ended,
        max(open_from) over earlier as was_open_from,
        open_from = max(open_from) over (partition by channel, account) as is_last
    from ranges
    where starts <= ends
    window earlier as (
        partition by channel, account order by starts, ends rows between unbounded preceding and 1 preceding
    )
),

balances as (
    select *, lag(day) over in_turn as earlier_day, lag(closing) over in_turn as earlier_closing
    from stated_balances
    window in_turn as (partition by channel, currency order by day)
),

gaps (channel, first_day, last_day, cause) as (
    select channel, was_open_from, starts - 1, 'one file ends on ' || ended || ' and the next starts on ' || starts
    from neighbours
    where starts > was_open_from
    union all
    select channel, setting('first_day'), starts - 1, 'the first file starts on ' || starts
    from neighbours
    where ended is null and starts > setting('first_day')
    union all
    select channel, open_from, setting('last_day'), 'the last file ends on ' || ends
    from neighbours
    where is_last and open_from <= setting('last_day')
    union all
    select
        channel, earlier_day, day,
        'the ' || currency || ' balance jumps from ' || money_text(earlier_closing) || ' to ' || money_text(opening)
    from balances
    where opening <> earlier_closing
    union all
    select
        channel,
        day as first_day,
        day as last_day,
        'the ' || currency || ' balance jumps within that day'
    from balances
    where is_broken
)

select distinct
    channel,
    greatest(first_day, setting('first_day')) as first_day,
    least(last_day, setting('last_day')) as last_day,
    cause  -- how that is known
from gaps
where greatest(gaps.first_day, setting('first_day')) <= least(gaps.last_day, setting('last_day'))
order by all
