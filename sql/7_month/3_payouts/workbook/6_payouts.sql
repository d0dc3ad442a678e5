-- The workbook's Payouts sheet: those of the period, with room to tick each off against the bank statement.
select
    sent.payout, currency, row_count, sales, refunds, fees, other, net, stated_total, sent.arrival_date as payout_date,
    sent.amount as paid_out, title as channel, '' as checked, '' as comment
from sent_payouts as sent
inner join channels using (channel)
left join payouts using (channel, currency, payout_id)
where is_in_period(day)
order by title, currency, sent.arrival_date, sent.payout
