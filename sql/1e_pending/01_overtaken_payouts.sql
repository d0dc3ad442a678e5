-- The payouts that were still to come when their files were downloaded, and whose day a later file has reached
-- without listing them as pending. One that is still pending after its day is on hold.
-- Grain: one row per such file and payout.
with written as (
    select
        file_number, channel, locale, payout, payout_date, payout_status,
        paid_out is not null as is_made,
        max(order_date) as last_day
    from stg_parts
    inner join (select source_row, file_number, order_date from stg_sales) using (source_row)
    where payout_status is not null
    group by all
),

dated as (
    select
        written.*,
        day_of(payout_date, locale) as day,
        if(starts_with(payout, payout_date), payout[length(payout_date) + 1:], null) as own_id,
        stage = 0 as is_pending
    from written
    left join states on subject = 'payout' and state = lower(payout_status)
),

seen as (
    select *, max(greatest(last_day, if(is_made, day, null))) over (partition by channel, file_number) as seen_until
    from dated
),

placed as (
    select
        *,
        max(seen_until) over (partition by channel) as known_until,
        max(seen_until) filter (where is_pending) over same_day as pending_until,
        list(distinct own_id) filter (where is_made) over same_day as ids_of_day
    from seen
    window same_day as (partition by channel, day)
)

select distinct
    file_number,
    payout,
    payout_status,
    -- A payout gets its id only when it is made.
    if(own_id = '' and len(ids_of_day) = 1, payout || ids_of_day[1], payout) as made_payout
from placed
where is_pending and day between pending_until and known_until and pending_until < known_until
