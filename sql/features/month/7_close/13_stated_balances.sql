-- The running balance that a file states, at the start and the end of each day.
-- Grain: one row per channel, currency and day on which it moved.
with moves as not materialized (
    select source_row, file_number, channel, paid_currency as currency, written_date as day, net, stated_balance
    from counted_rows
    where stated_balance is not null and net is not null and written_date is not null and line <> 'none'
),

-- Rows come in either order. The dates show which, or else the order in which the balance adds up.
files as (
    select
        file_number,
        currency,
        min(day) as first_day,
        if(sum(net) = arg_max(stated_balance, source_row) - arg_min(stated_balance - net, source_row), 1, -1)
            as by_sums,
        sign(arg_max(day, source_row) - arg_min(day, source_row)) as by_dates
    from moves
    group by file_number, currency
),

placed as (
    select *, (first_day, coalesce(nullif(by_dates, 0), by_sums) * source_row) as place
    from moves
    inner join files using (file_number, currency)
)

select
    channel,
    currency,
    day,
    arg_min(stated_balance - net, place) as opening,
    arg_max(stated_balance, place) as closing,
    sum(net) as moved  -- by that day's rows
from placed
group by channel, currency, day
