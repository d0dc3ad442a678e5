-- What the line Other holds
select
    kind as "Kind",
    channel as "Channel",
    currency as "Currency",
    amount as "Amount",
    count(*) over () as all_rows
from other_kinds
where other_kinds.amount <> 0
order by abs(other_kinds.amount) desc, kind asc, other_kinds.channel asc, other_kinds.currency asc
limit 20
