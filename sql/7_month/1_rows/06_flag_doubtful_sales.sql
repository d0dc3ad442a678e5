-- A format flags a sale that its export leaves in doubt. A processor's rows of other years are no cause for doubt.
-- Amends: flagged_rows
with doubts as (
    select source_row, doubt_flag, doubt_amount from stg_parts where doubt_flag is not null
)

select *
from flagged_rows
where flag <> 'distant_date' or outcome <> 'set_aside'
    or source_row not in (select source_row from stg_parts where has_balance)
union all
select unnest(flagged(sales, doubts.doubt_flag, doubts.doubt_amount * sales.rate))
from sale_outcomes as sales
inner join doubts using (source_row)
where sales.set_aside is null and source_row not in (select source_row from copies)
