-- Like <>, but a null differs from every value and not from another null.
create macro differs(old_value, new_value) as
coalesce(old_value <> new_value, (old_value is null) <> (new_value is null));

-- How a field changed; null if it did not. As text, because a rule change may change its type.
create macro became(field, old_value, new_value) as
case
    when differs(old_value::varchar, new_value::varchar)
        then field || ' ' || coalesce(old_value::varchar, 'none')
            || ' → ' || coalesce(new_value::varchar, 'none')
end;

-- An amount with two decimals, or more where it has them.
create macro money_of(amount) as regexp_replace(amount::varchar, '(\.\d\d\d*?)0*$', '\1');
