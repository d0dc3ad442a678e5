-- The columns that may hold something to take off a price, each with the kinds that its cells allow.
-- The user's answer is a row too.
with filled as (
    select
        name,
        place,
        bool_and(contains(shape, '%')) as has_only_percents,
        bool_or(regexp_matches(shape, '[\p{Sc}(-]') and not contains(shape, '%')) as has_money_signs,
        bool_or(regexp_matches(shape, '^\D*1') and not regexp_full_match(highest, '1([.,]0+)?')) as is_above_one,
        bool_and(is_stored) as is_stored
    from shapes
    inner join names using (name)
    where getvariable('unit_price') is not null and name not in (select roles.name from roles)
        and may_name_discounts and may_take_off(shape)
    group by name, place
),

orders as (
    select name, count(*) as line_count, min(cell) = max(cell) as is_repeated
    from cells
    semi join filled using (name)
    inner join sale_rows using (source_row)
    where order_id <> ''
    group by name, order_id
    having line_count > 1 and bool_or(may_take_off(cell))
),

allowed as (
    select name, kind, row_number() over (order by place, turn) as turn
    from filled
    cross join (
        values (1, 'percent'), (2, 'fraction'), (3, 'per_order'), (4, 'amount'), (5, 'per_unit')
    ) as kinds (turn, kind)
    where case
        when has_only_percents then kind = 'percent'
        when kind = 'percent' then not has_money_signs and (is_above_one or not is_stored)  -- 10% is stored as 0.1
        when kind = 'fraction' then not has_money_signs and not is_above_one
        when kind = 'per_order' then name in (select orders.name from orders where is_repeated)
        else true
    end
)

select name, kind, turn, false as is_answer from allowed
union all
select
    if(answer = 'none', first_name, split_part(answer, '=', 1)) as name,
    split_part(answer, '=', -1) as kind,
    null as turn,
    name is not null as is_answer
from (select getvariable('discount') as answer, arg_min(allowed.name, turn) as first_name from allowed)
where getvariable('unit_price') is not null
