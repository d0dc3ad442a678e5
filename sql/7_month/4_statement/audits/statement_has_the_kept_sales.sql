-- In each channel and currency, the statement's sales lines sum to the kept sales.
with sides as (
    select channel, currency, amount from statement inner join statement_lines using (line) where is_sales
    union all
    select coalesce(parts.shop, parts.channel) as channel, sales.currency, -sales.amount as amount
    from sale_outcomes as sales
    inner join stg_parts as parts using (source_row)
    where sales.is_kept
)

select channel, currency, sum(amount) as unexplained
from sides
group by channel, currency
having unexplained <> 0
