-- The kept sales against the books, both summed by order id and original currency.
-- Grain: one row per order id and currency that either side has.
-- Stable: order_id, currency, sales_amount, books_amount, difference, result
with sides as (
    select order_id, currency, amount as sales_amount, null as books_amount from sale_entries where is_kept
    union all
    select order_id, currency, null as sales_amount, amount as books_amount from book_entries
),

exact_sums as (
    select
        match_key(order_id) as id,
        currency,
        if(setting('has_loose_ids'), min(order_id), id) as shown_id,
        sum(sales_amount) as sales_amount,
        sum(books_amount) as books_amount
    from sides
    group by id, currency
),

sums as materialized (
    select
        * replace (
            at_decimals(sales_amount, decimals) as sales_amount, at_decimals(books_amount, decimals) as books_amount
        ),
        coalesce(books_amount, 0) - coalesce(sales_amount, 0) as exact_difference
    from exact_sums
    left join minor_units using (currency)
),

-- A row that an overlapping file repeats counts once.
not_kept as (
    select match_key(order_id) as id, currency, outcome, bridge_line, amount
    from sale_entries
    where not is_kept
    qualify not fact('has_several_files')
        or file_number = min(file_number) over (partition by duplicate_key, bridge_line)
),

-- What the run left out of each order: under each reason or kind, and under all of them.
left_out as (
    select id, currency, outcome, sum(amount) as amount
    from not_kept
    group by grouping sets ((id, currency, outcome), (id, currency, outcome, bridge_line))
),

-- That explains an order of which nothing was kept, or a difference of just that size.
explained as (
    select id, currency, min(outcome) as outcome
    from sums
    inner join left_out using (id, currency)
    where books_amount is not null
        and (
            sales_amount is null
            or abs(at_decimals(exact_difference - amount, decimals)) <= setting('tolerance')
        )
    group by id, currency
)

select
    shown_id as order_id,
    currency,
    sales_amount,  -- of the kept rows; null if there are none
    books_amount,  -- null if the books have no such row
    coalesce(books_amount, 0) - coalesce(sales_amount, 0) as difference,  -- books less sales
    case
        when abs(books_amount - sales_amount) <= setting('tolerance') then 'matched'
        when explained.outcome is not null then explained.outcome || '_in_sales'
        when books_amount is null then 'only_in_sales'
        when sales_amount is null then 'only_in_books'
        else 'differs'
    end as result,  -- matched, differs, only_in_sales, only_in_books, rejected_in_sales or set_aside_in_sales
    exact_difference - difference as rounding  -- what lies below the currency's decimals
from sums
left join explained using (id, currency)
