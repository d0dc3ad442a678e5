-- The period's postings in the books' currency, each at the rate of its day. A debit is positive.
-- The payouts are left to the bank feed. Sales that the books have invoiced are no revenue again.
with posted as not materialized (
    select * from postings where line <> 'payouts' and is_in_period(day)
),

-- A currency whose lines all come to nothing is left out, and needs no rate.
moved as (
    select channel, currency
    from statement
    inner join statement_lines using (line)
    where is_posted and amount <> 0
    group by channel, currency
),

rates as (
    select *, rate_on(currency, day).rate as rate from (select distinct currency, day from daily_postings)
),

books as (
    select coalesce(
        (select value[1] = 'true' from raw_settings where name = 'journal.invoiced'),
        exists (select 1 from raw_files where input = 'books' and format_name is null)
    ) as are_invoiced
)

select
    posted.channel,
    posted.currency,
    if(is_sales and are_invoiced, null, posted.line) as line,
    if(is_sales and are_invoiced, 'receivable', money_kind) as money_kind,
    if(posted.line = 'orders' or (posted.line = 'tax' and not are_invoiced), kind, '') as kind,
    -sum(to_minor_unit(posted.amount * rates.rate)) as debit,
    min(coalesce(posted.day::varchar, 'a row with no date')) filter (where rates.rate is null) as unrated_day
from posted
semi join moved using (channel, currency)
inner join statement_lines as lines on posted.line = lines.line
cross join books
left join rates on posted.currency = rates.currency and posted.day is not distinct from rates.day
group by all
