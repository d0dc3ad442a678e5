-- The running balance that the files state, at the start and the end of each day, whatever the order of the rows.
-- Each row leads from one balance to another. The day opens on the one that no row leads to, and closes on the one
-- that no row leads from.
-- Grain: one row per channel, currency and day on which it moved.
with ends as not materialized (
    select
        source_row,
        channel,
        paid_currency as currency,
        written_date as day,
        unnest([stated_balance - net, stated_balance]) as balance,
        unnest([1, -1]) as side
    from counted_rows
    where stated_balance is not null and net is not null and written_date is not null and line <> 'none'
),

points as (
    select channel, currency, day, balance, sum(side) as surplus from ends group by all
),

chains as (
    select
        channel,
        currency,
        day,
        sum(greatest(surplus, 0)) as chain_count,
        if(chain_count = 1, max(balance) filter (where surplus > 0), null) as opening,
        if(chain_count = 1, max(balance) filter (where surplus < 0), null) as closing
    from points
    group by channel, currency, day
),

-- A day that ends where it began, or whose chain is broken, goes by its neighbours, and then by the clock.
unclear_days as (
    select
        *,
        last_value(closing ignore nulls) over (partition by channel, currency order by day) as earlier_closing,
        last_value(opening ignore nulls) over (partition by channel, currency order by day desc) as later_opening
    from chains
    qualify chain_count <> 1
),

timed as (
    select
        channel, currency, day, balance, chain_count, earlier_closing, later_opening,
        sum(side) as surplus,
        min(moment_of(cell)) filter (where side > 0) as left_at,
        max(moment_of(cell)) filter (where side < 0) as reached_at,
        count(*) over (partition by channel, currency, balance) as day_count
    from ends
    inner join unclear_days using (channel, currency, day)
    inner join (select source_row, order_date as cell from stg_cells) using (source_row)
    group by channel, currency, day, balance, chain_count, earlier_closing, later_opening
)

select channel, currency, day, opening, closing, false as is_broken from chains where chain_count = 1
union all
select
    channel,
    currency,
    day,
    arg_min(balance, (
        surplus <= 0, balance is distinct from earlier_closing, balance is distinct from later_opening, -day_count,
        left_at, abs(balance)
    )) as opening,
    coalesce(arg_max(balance, (reached_at, balance)) filter (where surplus < 0), opening) as closing,
    max(chain_count) > 1 as is_broken  -- rows are missing within the day
from timed
group by channel, currency, day
