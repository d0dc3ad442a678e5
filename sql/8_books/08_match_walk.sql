-- From the sales total to the books' total, in each original currency. The two totals are summed
-- apart from the match, so that the audit compares independent sides.
-- Grain: one row per currency and line with orders, and one for each total.
with results (line_number, line, title) as (
    values
    (2, 'matched', 'Matched within the tolerance'),
    (3, 'differs', 'In both, with different amounts'),
    (4, 'only_in_sales', 'Only in the sales'),
    (5, 'only_in_books', 'Only in the books'),
    (6, 'rejected_in_sales', 'In the books, but rejected in the sales'),
    (7, 'set_aside_in_sales', 'In the books, but set aside in the sales'),
    (8, 'rounding', 'Below the currency''s decimals')
),

steps as (
    select
        currency,
        result as line,
        count(*) as order_count,
        sum(difference) as amount,
        sum(abs(difference)) as unsigned_amount
    from matches
    group by currency, result
    union all
    select currency, 'rounding' as line, 0 as order_count, sum(rounding) as amount, 0 as unsigned_amount
    from matches
    group by currency
    having amount <> 0
),

totals as (
    select currency, 1 as line_number, amount from currency_bridge where line = 'kept'
    union all
    select currency, 9 as line_number, sum(amount) as amount from book_entries group by currency
    union all
    select currency, unnest([1, 9]) as line_number, 0 as amount from steps
)

select
    currency,
    line_number,  -- the order of printing
    line,  -- sales, a result of matches, or books
    title,  -- the same in words
    order_count,  -- null for the two totals
    amount,  -- a total, or the sum of the differences
    unsigned_amount  -- that sum with signs ignored
from steps
left join results using (line)
union all
select
    currency,
    line_number,
    if(line_number = 1, 'sales', 'books') as line,
    if(line_number = 1, 'Kept sales', 'Books') as title,
    null as order_count,
    sum(amount) as amount,
    null as unsigned_amount
from totals
group by currency, line_number
order by currency, line_number
