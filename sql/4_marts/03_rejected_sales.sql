-- The rejected rows, with all that is known about them.
-- Grain: one row per rejected sales row.
select *
from sale_outcomes
where outcome = 'rejected'
