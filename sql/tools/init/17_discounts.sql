-- The columns that may hold something to take off a price, each with what its cells allow it to be.
with columns_with_discounts as (
    select
        name,
        place,
        bool_and(contains(shape, '%')) as has_percent_signs,
        bool_or(regexp_matches(shape, '[\p{Sc}(-]')) as has_money_signs,
        bool_or(regexp_matches(shape, '^\D*1') and not regexp_full_match(highest, '1([.,]0+)?')) as is_above_one
    from shapes
    inner join names using (name)
    where getvariable('unit_price') is not null and name not in (select roles.name from roles)
        and may_name_discounts and regexp_full_match(shape, '\D{0,4}[\d.,''’\pZ]*1[\d.,''’\pZ]*\D{0,4}')
    group by name, place
)

select name, place, kind, turn
from columns_with_discounts
cross join (values (1, 'percent'), (2, 'fraction'), (3, 'amount'), (4, 'per_unit')) as kinds (turn, kind)
where case kind
    when 'percent' then has_percent_signs or not has_money_signs
    when 'fraction' then not (has_percent_signs or has_money_signs or is_above_one)
    else not has_percent_signs
end
