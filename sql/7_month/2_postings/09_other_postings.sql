-- What else comes on top of a row's amount, and what its own net leaves unexplained.
-- Grain: one row per export row and part of it.
-- Stored as: view
select
    source_row,
    channel,
    written_currency as currency,
    day,
    'other' as line,
    unnest(['', '', 'rows that do not add up']) as kind,
    unnest([money_kind, 'gift_cards', null]) as money_kind,
    unnest([other, gift_cards_spent, gap]) as amount,
    -- A row with no net only speaks of its payout, and is no part of it.
    if(net is null, null, payout) as payout,
    'other' as heading
from counted_rows
where line <> 'none' and (other <> 0 or gift_cards_spent <> 0 or gap <> 0)
