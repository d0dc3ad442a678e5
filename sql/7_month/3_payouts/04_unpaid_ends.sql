-- What each download leaves unpaid at its end. An earlier row, which the download itself shows to be passed over,
-- is on hold and may still be.
-- Grain: one row per channel, currency and last day of such a download.
with unpaid as (
    select
        *,
        coalesce(day >= max(day) filter (where is_charge and payout <> '') over same_download, true) as is_recent
    from seen_rows
    where line <> 'payouts' or net > 0  -- a payout that came back is paid again
    window same_download as (partition by channel, currency, seen_until)
    qualify payout = ''
)

select
    channel,
    currency,
    seen_until,
    min(day) filter (where is_recent) as first_day,  -- of the rows at its end
    bool_or(is_recent and is_charge) as has_charge,  -- among those
    sum(net) filter (where is_recent) as recent_net,  -- their sum
    sum(net) as unpaid_net  -- the same with the rows on hold
from unpaid
group by channel, currency, seen_until
having recent_net <> 0
