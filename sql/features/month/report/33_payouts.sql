-- Payouts
-- These are the lines to tick off on the bank statement. A negative one is a payout that came back.
select
    if(is_total, 'Total for ' || channel, payout_id) as "Payout",
    day::varchar as "Date",
    currency as "Currency",
    amount as "Amount",
    from_before as "Before these files",
    is_total,
    count(*) over () as all_rows
from bank_lines
qualify is_total or row_number() over (partition by channel, currency order by day, payout_id) <= 40
order by channel, bank_lines.currency, is_total, day, payout_id
