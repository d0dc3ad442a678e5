-- A zone that is not known moved nothing. That is a doubt about the cut-off too.
-- Amends: flagged_rows
select * from flagged_rows
union all
select unnest(flagged(sales, 'unknown_zone'))
from sale_outcomes as sales
inner join stg_zoned_dates as zoned using (source_row)
where zoned.names_zone and zoned.zoned_date is null and (sales.set_aside is null or sales.set_aside_by = 'period')
