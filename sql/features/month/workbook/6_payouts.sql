-- The workbook's Payouts sheet, with room to tick each off against the bank statement.
select
    payout, currency, row_count, sales, refunds, fees, other, net, stated_total, payout_date,
    '' as checked, '' as comment
from payouts
order by payout = '', payout, currency, format_name
