-- Files of two kinds that cannot be linked must not both have the same order, for the same amount. Nor may a list
-- of payments be the only one with a refund of the period, or with a charge of the other's days.
-- Amends: gates
with twice as (
    select order_id, currency, amount, min(source_row) as one_row, max(source_row) as other_row
    from sale_outcomes
    inner join raw_files using (file_number)
    where is_kept and order_id <> '' and amount > 0 and not is_refund
    group by order_id, currency, amount
    having min(coalesce(format_name, '')) <> max(coalesce(format_name, ''))
),

spans as (
    select channel, min(order_date) as first_day, max(order_date) as last_day
    from link_rows
    where has_balance
    group by channel
)

select * from gates
union all
select unnest(failed_proof(
    'counted-twice', currency, order_id,
    'order ' || order_id || ' of ' || in_words(amount, currency) || ' is kept from two kinds of file, on rows '
    || one_row || ' and ' || other_row,
    'Give one of the two as the sales, and match it to the other under [books]'
))
from twice
union all
select unnest(failed_proof(
    'missing-rows', currency, order_id,
    order_id || ' had ' || in_words(refunded, currency) || ' refunded on ' || refund_day || ', but ' || report
    || ' ends on ' || last_day,
    'Download that again, up to the end of the period'
))
from link_rows
inner join twins using (row_key)
inner join spans using (channel)
where fact('has_period') and refunded > 0 and refund_day > last_day and is_in_period(refund_day)
union all
select unnest(failed_proof(
    'missing-rows', currency, order_id,
    order_id || ' of ' || in_words(gross, currency) || ' on ' || order_date
    || ' is among the payments, but not in the report of the balance, which covers that day',
    'Download both again, for the same account'
))
from link_rows
anti join twins using (row_key)
inner join spans using (channel)
where provider = 'stripe' and not has_balance and is_sale and status <> 'pending'
    and order_date > first_day and order_date < last_day and is_in_period(order_date)
