-- The statuses that make an amount negative, if the user was asked: those named, and the usual ones not in question.
select lower(cell) as status from kinds where is_refund
union
select status
from refund_statuses
where status not in (select lower(cell) from kinds where list_contains(questions, 'refunds'))
order by status
