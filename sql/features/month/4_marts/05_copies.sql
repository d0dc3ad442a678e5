-- The rows that an export has more than once, as overlapping downloads do. Of each set, one row counts.
-- Grain: one row per copy that does not.
with repeated as (
    select own_key from stg_sales where not starts_with(own_key, 'row ') group by own_key having count(*) > 1
),

ranked as (
    select
        source_row,
        is_kept,
        first(source_row) over (
            partition by own_key
            order by not is_kept, not (set_aside is null or is_cut_off(set_aside)), order_date is null, source_row
        ) as counted_row
    from sale_outcomes
    semi join repeated using (own_key)
)

select
    source_row,
    counted_row  -- the kept one, else the first that is a sale, else the first
from ranked
where source_row <> counted_row and not is_kept
