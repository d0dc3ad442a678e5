-- The payouts for which the files state another amount than their rows add up to.
-- Grain: one row per such payout.
with starts as (
    select channel, min(first_day) as files_start from payouts group by channel
),

-- What these lack is in an earlier download, and not before the files.
after_stale as (
    select channel, currency, unnest(next_payout_ids) as payout_id, is_proved from stale_downloads
),

placed as (
    select
        *,
        row_number() over in_turn as turn,
        lag(stated_total <> rows_net) over in_turn as follows_a_part
    from payouts
    inner join starts using (channel)
    semi join itemised_accounts using (channel, currency)
    where stated_total is not null and pays_rows
    window in_turn as (partition by channel, currency order by payout_date, payout)
)

select
    channel,
    currency,
    payout_id,
    payout_date,
    row_count,
    stated_total,
    rows_net,
    stated_total - rows_net as difference,
    touches_period,
    is_whole,
    -- A download nearly always starts inside its first payouts.
    not is_whole and after_stale.is_proved is null
    and (turn = 1 or (turn = 2 and follows_a_part) or coalesce(payout_date <= files_start + 14, false))
        as is_early  -- so the difference is from before these files
from placed
left join after_stale using (channel, currency, payout_id)
where stated_total <> rows_net and after_stale.is_proved is not true
order by payout_date, payout_id
