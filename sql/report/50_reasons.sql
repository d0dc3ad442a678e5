-- Reasons
-- A rejected row gets the first reason that applies.
select reason as "Code", row_count as "Rows", meaning as "Meaning"
from reasons
inner join (select reason, row_count from reject_summary) using (reason)
-- Of an export, only those that apply.
where row_count > 0 or not fact('runs_month')
order by priority
