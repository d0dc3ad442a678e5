-- What `init` shows of a trial run.
select strftime(order_date, '%Y-%m') as month, count(*) as row_count, sum(converted_amount) as total
from cleaned_sales
group by month
order by month
