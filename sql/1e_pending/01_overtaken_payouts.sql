-- The payouts that were still to come when their file was downloaded, and that another file shows to be past:
-- it has a payout of that day or a later one as made.
-- Grain: one row per such file and payout.
with written as (
    select distinct
        file_number, channel, parts.locale, parts.payout, parts.payout_date, parts.payout_status,
        parts.paid_out is not null as is_made
    from stg_parts as parts
    inner join (select source_row, file_number from raw_parts) using (source_row)
    where parts.payout_status is not null and parts.payout <> ''
),

dated as (
    select
        *,
        day_of(payout_date, locale) as day,
        if(starts_with(payout, payout_date), payout[length(payout_date) + 1:], null) as own_id
    from written
),

placed as (
    select
        *,
        max(if(is_made, day, null)) over (partition by channel, file_number) as last_in_file,
        max(if(is_made, day, null)) over (partition by channel) as last_in_channel,
        list(distinct own_id) filter (where is_made) over (partition by channel, day) as ids_of_day
    from dated
)

select distinct
    file_number,
    payout,
    payout_status,
    -- A payout gets its id only when it is made.
    if(own_id = '' and len(ids_of_day) = 1, payout || ids_of_day[1], payout) as made_payout
from placed
inner join states on subject = 'payout' and state = lower(payout_status)
where stage = 0 and day <= last_in_channel and coalesce(day > last_in_file, true)
