-- Each lookup has one row per key, and staging has one row per input row.
-- A repeated key would copy sales rows, and dedup would then hide the copies.
select 'stg_customers' as lookup, customer_id as repeated_key
from stg_customers
group by customer_id
having count(*) > 1
union all
select 'stg_rates' as lookup, concat_ws(' ', currency, rate_date) as repeated_key
from stg_rates
group by currency, rate_date
having count(*) > 1
union all
select 'stg_sales' as lookup, count(*) || ' rows' as repeated_key
from stg_sales
having count(*) <> (select sum(data_rows) from raw_files where input = 'sales')
