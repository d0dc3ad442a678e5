-- A download ends with rows that name no payout yet. If a later one goes on from there without repeating them,
-- no file says which payout paid them. That is proved only if the next payouts exceed their rows by just that sum.
-- Grain: one row per channel, currency and last day of such a download.
with file_ends as (
    select file_number, max(order_date) as seen_until
    from stg_sales
    where fact('has_several_files')
    group by file_number
),

copy_ends as (
    select source_row, max(seen_until) over (partition by export_id) as seen_until
    from repeated_rows
    inner join file_ends using (file_number)
),

seen as (
    select
        channel, paid_currency as currency, day, line, payout, transfer_id, net, is_sale and net > 0 as is_charge,
        coalesce(copy_ends.seen_until, file_ends.seen_until) as seen_until
    from counted_rows
    inner join file_ends using (file_number)
    left join copy_ends using (source_row)
    semi join itemised_accounts as accounts
        on counted_rows.channel = accounts.channel and paid_currency = accounts.currency and not was_manual
    where line <> 'none'
),

-- An earlier row, which its own download shows to be passed over, is on hold and may still be.
unpaid as (
    select
        *,
        coalesce(day >= max(day) filter (where is_charge and payout <> '') over same_download, true) as is_recent
    from seen
    where line <> 'payouts' or net > 0  -- a payout that came back is paid again
    window same_download as (partition by channel, currency, seen_until)
    qualify payout = ''
),

downloads as (
    select
        channel,
        currency,
        seen_until,
        min(day) filter (where is_recent) as first_day,
        bool_or(is_recent and is_charge) as has_charge,
        sum(net) filter (where is_recent) as recent_net,
        sum(net) as unpaid_net
    from unpaid
    group by channel, currency, seen_until
    having recent_net <> 0
),

payouts_seen as (
    select channel, currency, coalesce(transfer_id, payout) as payout_id, min(seen_until) as first_seen
    from seen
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
    asof join downloads
        on payouts.channel = downloads.channel and payouts.currency = downloads.currency and first_seen > seen_until
    where pays_rows
    group by all
),

walked as (
    select
        *,
        if(excess = unpaid_net, 0, recent_net - coalesce(excess, 0)) as left_unpaid,
        sum(left_unpaid) over (partition by channel, currency order by seen_until) as left_so_far
    from downloads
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
