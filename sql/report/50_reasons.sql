-- Reasons
-- A rejected row gets the first reason that applies.
select reason as "Code", meaning as "Meaning"
from reasons
order by priority
