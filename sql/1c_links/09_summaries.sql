-- A summary of payouts beside other files is no sale. Beside the payouts' own rows, it states what was sent. Beside a
-- shop's orders, it is their payment.
-- Grain: one row per row of such a summary, less its copies.
with dated as (
    select
        row_key, link_rows.channel, is_summary, payout, payout_total, net, paid_out,
        parse_date(at_midnight(payout_date), locale) as day,
        payout[length(payout_date) + 1:] as own_id
    from link_rows
    inner join stg_parts using (source_row)
    where link_rows.channel in (select summaries.channel from link_rows as summaries where summaries.is_summary)
),

-- A day with several payouts, or one that repeats a failed payout, cannot be held against its rows.
days as (
    select channel, day, day || coalesce(min(own_id) filter (where not is_summary), '') as transfer_id
    from dated
    group by channel, day
    having count_if(is_summary) = 1 and count(distinct own_id) filter (where not is_summary) <= 1
),

shops as (
    select arg_min(files.channel, files.account is distinct from summaries.account) as shop, summaries.channel
    from file_channels as summaries
    inner join file_channels as files on files.is_shop
    group by summaries.channel
)

select
    row_key,
    if(twins.report is not null and paid_out is not null and net = payout_total, transfer_id, null) as transfer_id,
    if(twins.report is null, shop, null) as shop
from dated
left join twins using (row_key)
left join days using (channel, day)
left join shops using (channel)
where is_summary
