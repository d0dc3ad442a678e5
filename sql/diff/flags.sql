-- Each flag that is raised on other rows than before, with the largest of them.
-- A row is known by its number if the inputs are the same, and otherwise by its order id.
with sides as (
    select -1 as side, flag, source_row, order_id, coalesce(*columns('^(converted_amount|amount_usd)$')) as worth
    from old.flagged_rows
    union all
    select 1 as side, flag, source_row, order_id, coalesce(*columns('^(converted_amount|amount_usd)$')) as worth
    from new.flagged_rows
),

changed as (
    select flag, min(order_id) as order_id, sum(side) as balance, coalesce(abs(sum(side * abs(worth))), 0) as worth
    from sides
    group by flag, if(getvariable('has_same_inputs'), source_row::varchar, sides.order_id)
    having balance <> 0
)

select
    flag,
    if(balance > 0, 'newly raised on', 'no longer raised on') as change,
    sum(abs(balance))::bigint as row_count,
    sum(worth) as worth,
    min_by(shown_id(order_id), (-changed.worth, order_id), 5) as order_ids
from changed
group by flag, change
order by worth desc, flag asc, change asc
