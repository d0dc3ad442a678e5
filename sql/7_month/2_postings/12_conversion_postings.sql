-- A row that is paid out in another currency leaves its own, and arrives as its net.
-- Grain: one row per export row and part of it.
-- Stored as: view
select
    source_row,
    channel,
    unnest([written_currency, paid_currency]) as currency,
    day,
    'other' as line,
    'currency conversion' as kind,
    'exchange' as money_kind,
    unnest([-written_amount, net]) as amount,
    unnest([null, payout]) as payout,
    'other' as heading
from counted_rows
where line <> 'none' and paid_currency <> written_currency
