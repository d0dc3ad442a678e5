-- Payouts that the bank statement does not show
-- One that is not covered lies outside the statement's days, or may be only a part of what was sent.
select
    payout as "Payout",
    payout_date::varchar as "Date",
    currency as "Currency",
    amount as "Amount",
    replace(result, '_', ' ') as "Result",
    count(*) over () as all_rows
from bank_matches
where result <> 'arrived'
order by result, payout_date, channel, payout
limit 40
