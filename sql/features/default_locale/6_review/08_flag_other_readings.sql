-- A row that the wrong locale happens to read may have another day or amount under the right one.
-- Amends: flagged_rows
with changed as (
    select source_row
    from other_readings as own
    inner join other_readings as better using (source_row)
    where own.turn = 0 and better.turn in (select turn from better_locale)
        and (own.day <> better.day or own.number <> better.number)
)

select * from flagged_rows
union all
select unnest(flagged(sales, 'wrong_locale'))
from sale_outcomes as sales
where outcome <> 'rejected' and source_row in (select source_row from changed)
