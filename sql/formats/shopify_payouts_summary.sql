-- Shopify payouts summary: the charges less the refunds of each payout, on the payout's day.
-- A payout that failed comes back as the Retried Amount of a later one.
-- Input: sales
-- Optional: Adjustments, Marketplace Sales Tax, Advances, Reserved Funds, Retried Amount
-- Dates: Payout Date
-- Money: Charges, Refunds, Fees, Total, Currency
with entries as (
    select
        *,
        money_or_zero("Charges") + money_or_zero("Refunds") + money_or_zero("Marketplace Sales Tax") as sold,
        -money("Fees") as charged,
        money("Total") as sent,
        money_or_zero("Retried Amount") as retried,
        money_or_zero("Adjustments") as adjusted,
        money_or_zero("Advances") + money_or_zero("Reserved Funds") as held
    from export
),

compared as (
    select *, sent - retried - sold - coalesce(charged, 0) - adjusted - held as missed from entries
)

select
    source_row,
    '' as order_id,
    "Payout Date" as order_date,
    file_locale() as locale,
    sold as amount,
    "Currency" as currency,
    true as is_part,
    'payout' as copy_key,
    'payouts' as shared_ids,
    'Its sales are dated by their payouts, and leave out what is not yet paid out.' as caveat,
    money("Refunds") as part_refunds,
    nullif(money("Marketplace Sales Tax"), 0) as part_tax,
    charged as part_fees,
    -- The adjustments of a dispute can miss the total by its fee, which is in them or in the fees.
    adjusted + held + if(adjusted <> 0 and abs(missed) <= greatest(abs(adjusted), abs(charged)), missed, 0)
        as part_other,
    if(adjusted = 0, 'reserves', 'adjustments') as money_kind,
    sent - retried as net,
    "Payout Date" as payout,
    "Payout Date" as payout_date,
    "Status" as payout_status,
    sent as payout_total,
    if(replace(lower("Status"), '_', ' ') in ('paid', 'in transit'), -sent, null) as part_payouts
from compared
