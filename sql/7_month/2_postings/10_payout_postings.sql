-- A payout with no row of its own is what the rows that it pays say went to the bank.
-- Grain: one row per export row and part of it.
-- Stored as: view
select
    source_row,
    channel,
    paid_currency as currency,
    coalesce(payout_day, day) as day,
    'payouts' as line,
    coalesce(payout, '') as kind,
    paid_out as amount,
    null::varchar as payout,
    'other' as heading
from counted_rows
where line <> 'none' and paid_out <> 0
    and channel || ' ' || coalesce(counted_rows.payout, '') not in (
        select transfers.channel || ' ' || transfers.transfer_id
        from counted_rows as transfers
        where transfers.transfer_id is not null
    )
