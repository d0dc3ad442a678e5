-- Each row of the period must be readable, add up to its own net, and be of a known kind if it holds money.
-- Amends: gates
with doubtful as (
    select
        *,
        coalesce(nullif(order_id, ''), 'row ' || source_row) as name,
        reason in ('missing_amount', 'invalid_quantity', 'invalid_date')
        or (reason = 'unsupported_currency' and currency not in (select known.currency from cldr_currencies as known))
        or (day is null and fact('has_period') and (written_amount <> 0 or fees <> 0)) as is_unreadable
    from counted_rows
    where line <> 'none' and is_in_period(day)
        and (reason <> 'set_aside' or day is null or gap <> 0 or is_unknown_kind)
),

-- A list gives the sum of an order's refunds, and only the last one's day.
repeated_refunds as (
    select min(order_id) as order_id, min(currency) as currency, min(refund_day) as earlier, max(refund_day) as later
    from repeated_rows
    inner join refund_days using (source_row)
    group by export_id
    having min(refunded) <> max(refunded) and is_in_period(earlier) <> is_in_period(later)
),

kinds as (
    select set_aside, written_currency, count(*) as row_count, sum(written_amount + fees) as worth
    from doubtful
    where is_unknown_kind and (written_amount <> 0 or fees <> 0)
    group by set_aside, written_currency
)

select * from gates
union all
select unnest(failed_proof(
    'unreadable-row', written_currency, name,
    'row ' || source_row || coalesce(' (' || nullif(order_id, '') || ')', '')
    || if(reason = 'set_aside', ' has no readable date', ' is rejected as ' || reason),
    'Download the file again, or correct the cell under [corrections]'
))
from doubtful
where is_unreadable
union all
select unnest(failed_proof(
    'row-sum', written_currency, name,
    'the gross and fee of row ' || source_row || coalesce(' (' || nullif(order_id, '') || ')', '')
    || ' miss its net by ' || in_words(gap, written_currency),
    if(
        gap = -2 * fees, 'The fee has the wrong sign. In a format of your own, part_fees is negative',
        'Download the file again, since a cell seems to have been changed'
    )
))
from doubtful
where gap <> 0
union all
select unnest(failed_proof(
    'unknown-kind', written_currency, set_aside,
    'the format does not know ' || quoted(set_aside) || ', which holds ' || in_words(worth, written_currency)
    || ' on ' || counted(row_count, 'row'),
    'Say what it is under [sales], like kinds = { ' || to_json(set_aside)
    || ' = "fees" }, or sales, refunds, chargebacks, payouts or other'
))
from kinds
union all
select unnest(failed_proof(
    'refund-day', currency, order_id,
    order_id || ' was refunded on ' || earlier || ' and again on ' || later || ', but has one row for both',
    'Give the balance history too, which has a row for each refund'
))
from repeated_refunds
semi join counted_rows using (order_id)
