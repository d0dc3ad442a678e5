-- A download ends with rows that name no payout yet. If a later one goes on from there without repeating them,
-- no file says which payout paid them. That is proved only if the next payouts exceed their rows by just that sum.
-- Grain: one row per channel, currency and last day of such a download.
with payouts_seen as (
    select channel, currency, coalesce(transfer_id, payout) as payout_id, min(seen_until) as first_seen
    from seen_rows
    group by all
),

next_payouts as (
    select
        downloads.channel,
        downloads.currency,
        seen_until,
        list(payout_id) as next_payout_ids,
        sum(stated_total - rows_net) as excess,
        min(payout_date) filter (
            where stated_total <> rows_net or (last_day >= downloads.first_day and (has_charge or stated_total is null))
        ) as overtaken_on
    from payouts
    inner join payouts_seen using (channel, currency, payout_id)
    asof join unpaid_ends as downloads
        on payouts.channel = downloads.channel and payouts.currency = downloads.currency and first_seen > seen_until
    where pays_rows
    group by all
),

walked as (
    select
        *,
        if(excess = unpaid_net, 0, recent_net - coalesce(excess, 0)) as left_unpaid,
        sum(left_unpaid) over (partition by channel, currency order by seen_until) as left_so_far
    from unpaid_ends
    left join next_payouts using (channel, currency, seen_until)
),

-- One payout may pay what several downloads left, so any stretch of them that leaves nothing is proved.
judged as (
    select
        *,
        list_has_any(
            list(left_so_far - left_unpaid) over (partition by channel, currency order by seen_until asc),
            list(left_so_far) over (partition by channel, currency order by seen_until desc)
        ) as is_proved,
        min(overtaken_on) over (partition by channel, currency order by seen_until desc) as passed_on
    from walked
)

select
    channel,
    currency,
    first_day,  -- of those rows
    seen_until,  -- the download's last day
    recent_net,  -- the sum of those rows
    next_payout_ids,  -- up to the next such download
    is_proved,  -- that later payouts paid them
    not is_proved and coalesce(passed_on <= setting('last_day'), true) as hides_the_closing  -- of the period
from judged
where passed_on is not null
