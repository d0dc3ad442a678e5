-- A format flags a sale that its export leaves in doubt.
-- Amends: flagged_rows
with doubts as (
    select source_row, doubt_flag, doubt_amount from raw_parts where doubt_flag is not null
)

select * from flagged_rows
union all
select unnest(flagged(sales, doubts.doubt_flag, doubts.doubt_amount * sales.rate))
from sale_outcomes as sales
inner join doubts using (source_row)
where sales.set_aside is null and source_row not in (select source_row from copies)
