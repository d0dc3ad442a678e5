-- What `init` shows of a trial run.
select
    strftime(order_date, '%Y-%m') as month,
    count(*) as row_count,
    sum(converted_amount) as total,
    (select count(*) from stg_sales where rate is null and set_aside is null) as rateless_rows  -- of the whole file
from cleaned_sales
group by month
order by month
