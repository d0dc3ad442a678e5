-- The sales files in which every date has a year of two digits. That is one assumption, and no flag on each row.
-- Grain: one row per such file.
select
    file_number,
    count(*) as row_count,  -- with a readable date
    min(order_date) as first_day,
    max(order_date) as last_day
from stg_sales
where order_date is not null and (select bool_or(has_two_digit_year) from stg_dates)
group by file_number
having bool_and(has_two_digit_year) and row_count > 1
