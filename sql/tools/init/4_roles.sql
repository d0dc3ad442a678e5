-- The column for each of tieout's, where one fits.
with chosen as (
    select fits as role, name, is_unique, negative_rows, only_value, count(*) over (partition by fits) - 1 as rivals
    from profiles
    where fits is not null
    qualify row_number() over (partition by fits order by preference asc nulls last, filled_rows desc, place asc) = 1
)

select * from chosen  -- noqa: AM07
union all by name
-- With no usual name to go by, the first column that tells all rows apart serves as the id.
select 'order_id' as role, min_by(name, place) as name, true as is_unique
from profiles
where fits is null and is_unique and (place = 1 or not is_number)
    and 'order_id' not in (select chosen.role from chosen)
having count(*) > 0
