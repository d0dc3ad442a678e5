-- Payouts
-- These are the lines to tick off on the bank statement. A negative one came back, or was drawn from the bank.
select
    if(is_total, 'Total for ' || name, payout) as "Payout",
    arrival_date::varchar as "Date",
    currency as "Currency",
    amount as "Amount",
    from_before as "Before these files",
    if(is_part, 'may be only a part, if it has earlier rows', null) as "Note",
    is_total,
    count(*) over () as all_rows
from period_payouts
inner join (select channel, title as name from channels) using (channel)
qualify is_total or row_number() over (partition by channel, currency order by arrival_date, payout) <= 40
order by channel, period_payouts.currency, is_total, arrival_date, payout
