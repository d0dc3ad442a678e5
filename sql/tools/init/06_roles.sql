-- The columns that could stand for each of tieout's. The user's answer comes first, and then the usual name.
with answers (role, name) as (
    values
    ('money', coalesce(getvariable('amount'), getvariable('unit_price'))),
    ('order_date', getvariable('date')),
    ('order_id', getvariable('order_id')),
    ('quantity', getvariable('quantity')),
    ('currency', getvariable('currency_column')),
    ('status', (select min(name) from profiles where starts_with(getvariable('refunds')[1], name || '=')))
),

candidates as (
    select role, name, 0 as rank from answers where name is not null
    union all
    select fits as role, name, if(role is null and fits = 'order_id', 9, rank) as rank
    from profiles
    where fits not in (select answers.role from answers where answers.name is not null)
        and name not in (select answers.name from answers where answers.name is not null)
        and fits is not null
)

select
    candidates.role,
    name,
    candidates.rank = 0 as is_answered,
    -- Only a name like Order Date is enough to pass over a date with an unknown name.
    candidates.rank <= greatest(
        min(candidates.rank) over same_role,
        if(candidates.role = 'order_date', least(min(candidates.rank) over same_role + 1, 3), 0)
    ) as is_contender,
    row_number() over (same_role order by candidates.rank asc, filled_rows desc, place asc) = 1 as is_chosen,
    negative_rows,
    if(has_codes and (may_name_currencies or is_answered), only_value, null) as only_code
from candidates
inner join profiles using (name)  -- which leaves out the answer none
window same_role as (partition by candidates.role)
