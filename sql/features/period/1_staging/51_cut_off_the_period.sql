-- A sale before or after the period is set aside. One with no readable date is rejected as ever.
-- Amends: stg_sales
-- Stored as: view
select
    * replace (
        case
            when set_aside is not null or is_shifted then set_aside
            when order_date < setting('first_day') then 'before the period'
            when order_date > setting('last_day') then 'after the period'
        end as set_aside
    )
from stg_sales
