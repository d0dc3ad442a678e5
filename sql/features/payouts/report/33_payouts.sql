-- Payouts
-- Net is the line on the bank statement. Every row of the export counts, kept or not.
select
    if(payout = '', 'not paid out yet', payout) || ' (' || currency || ')' as "Payout",
    currency,
    sales as "Sales",
    refunds as "Refunds",
    fees as "Fees",
    other as "Other",
    net as "Net",
    count(*) over () as all_rows
from payouts
order by payouts.payout = '', payouts.payout, payouts.currency, format_name
limit 35
