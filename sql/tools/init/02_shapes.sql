-- Each shape of each column, with how often it occurs.
select name, shape, is_stored, count(*) as row_count, min(cell) as lowest, max(cell) as highest
from cells
where cell <> ''
group by name, shape, is_stored
