-- The payout that a row is a part of.
select
    source_row,
    'payout' as step,
    case
        when sent.payout is null then 'not yet paid out, as far as the files show'
        else sent.payout || ' of ' || in_words(sent.amount, sent.currency) || coalesce(' on ' || sent.arrival_date, '')
    end as text
from counted_rows as counted
semi join explained_rows using (source_row)
left join sent_payouts as sent
    on counted.channel = sent.channel and counted.paid_currency = sent.currency and counted.payout = sent.payout_id
where counted.payout is not null and counted.line <> 'payouts'
