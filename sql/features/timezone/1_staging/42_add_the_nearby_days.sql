-- A time zone can move a sale by up to two days, so those days need their rates too. They have no cell.
-- Amends: stg_dates
select * from stg_dates
union all by name
select distinct parsed_date + unnest([-2, -1, 1, 2]) as parsed_date from stg_dates where parsed_date is not null
