-- In each channel and currency, the statement's sales lines sum to the kept sales.
with sides as (
    select channel, currency, amount from statement inner join statement_lines using (line) where is_sales
    union all
    select files.format_name as channel, sales.currency, -sales.amount as amount
    from sale_outcomes as sales
    inner join raw_files as files using (file_number)
    where sales.is_kept and files.format_name is not null
)

select channel, currency, sum(amount) as unexplained
from sides
group by channel, currency
having unexplained <> 0
