-- How far the books are from the sales.
-- Grain: one row per original currency.
select
    currency,
    coalesce(sum(amount) filter (where line not in ('sales', 'books', 'rounding')), 0)
        as difference,  -- books less sales
    sum(order_count)::bigint as order_count,  -- on either side
    coalesce(sum(order_count) filter (where line <> 'matched'), 0)::bigint as unmatched_orders,  -- of those
    coalesce(sum(unsigned_amount) filter (where line <> 'matched'), 0) as unmatched_amount  -- with signs ignored
from match_walk
group by currency
order by unmatched_amount desc, currency asc
