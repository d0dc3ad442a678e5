-- The line of the bank statement that has a row's payout.
select
    counted.source_row,
    'bank' as step,
    coalesce(
        'arrived on ' || bank.day || ', on row ' || bank_row || ' of the statement: ' || bank.text,
        replace(result, '_', ' ')
    ) as text
from counted_rows as counted
semi join explained_rows using (source_row)
inner join bank_matches as matches
    on counted.channel = matches.channel and counted.paid_currency = matches.currency
    and coalesce(counted.transfer_id, counted.payout) = matches.payout_id
left join stg_bank as bank on matches.bank_row = bank.source_row
