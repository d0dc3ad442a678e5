-- The payouts whose own row states another amount than the rows that name them add up to.
-- Grain: one row per such payout.
with placed as (
    select
        payouts.*,
        channels.first_day,
        row_number() over in_turn as turn,
        lag(stated_total <> net or row_count = 0) over in_turn as follows_a_part
    from payouts
    inner join channels on payouts.format_name = channels.channel
    where stated_total is not null and not is_gate
    window in_turn as (partition by format_name, currency order by payout_date, payout)
)

select
    format_name as channel,
    currency,
    payout_id,
    payout_date,
    stated_total,
    net,
    stated_total - net as difference,
    -- A download nearly always starts inside its first payouts.
    turn = 1 or (turn = 2 and follows_a_part) or coalesce(payout_date <= first_day + 14, false)
        as is_early  -- so the difference is from before these files
from placed
where stated_total <> net
order by payout_date, payout_id
