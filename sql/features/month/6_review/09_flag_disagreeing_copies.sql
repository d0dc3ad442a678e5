-- A copy that is set aside is no duplicate, but it too may disagree with the row that counts.
-- Amends: flagged_rows
with involved as (
    select *, if(set_aside is null, converted_amount, 0) as in_total
    from sale_outcomes
    where source_row in (select unnest([source_row, counted_row]) from copies)
)

select * from flagged_rows
union all
select
    unnest(flagged(copy, 'conflicting_duplicate', coalesce(
        nullif(copy.in_total - counted.in_total, 0), copy.converted_amount - counted.converted_amount
    )))
from copies
inner join involved as copy on copies.source_row = copy.source_row
inner join involved as counted on copies.counted_row = counted.source_row
where copy.set_aside is not null
    and not (is_cut_off(copy.set_aside) and is_cut_off(counted.set_aside))
    and (
        (counted.set_aside is null and copy.converted_amount is distinct from 0)
        or (copy.amount <> counted.amount and not is_cut_off(counted.set_aside))
    )
