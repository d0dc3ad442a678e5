-- The statuses that name a sale, like Invoice, and that the usual rules would flag.
select distinct lower(shape) as status
from shapes
semi join (select name from roles where is_chosen and role = 'status') using (name)
cross join word_patterns
where regexp_full_match(lower(shape), sale) and lower(shape) not in (select known.status from sale_statuses as known)
order by status
