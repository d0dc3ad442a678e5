-- What to fix
-- What each action would add to the total. A row comes in only if nothing else is wrong with it.
select
    action as "Action",
    rejected_rows as "Rows",
    released_rows as "Would come in",
    released_total as "¤ added",
    money_text(released_amount) || ' ' || currency as "Not converted",
    first_row::varchar as "First row",
    count(*) over () as all_rows
from fixes
-- Money of unknown value may be the most of all, so it has ten places of its own.
qualify row_number() over (
    partition by released_total is null
    order by abs(released_total) desc, released_rows desc, rejected_rows desc, fixes.action asc
) <= 10
order by abs(released_total) desc nulls last, released_rows desc, rejected_rows desc, fixes.action asc
