-- A row before or after the period is set aside as such, whatever its kind. One with no readable date stays.
-- Amends: stg_sales
-- Stored as: view
with placed as (
    select
        *,
        case
            when is_shifted then null
            when order_date < setting('first_day') then 'before the period'
            when order_date > setting('last_day') then 'after the period'
        end as side
    from stg_sales
)

select
    * exclude (side) replace (
        coalesce(side, set_aside) as set_aside,
        coalesce(set_aside_by, if(side is null, null, 'period')) as set_aside_by
    )
from placed
