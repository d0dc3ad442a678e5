-- How a field changed; null if it did not. As text, because a rule change may change its type.
create macro became(field, old_value, new_value) as
case
    when old_value::varchar is distinct from new_value::varchar
        then
            field
            || ' '
            || coalesce(old_value::varchar, 'none')
            || ' → '
            || coalesce(new_value::varchar, 'none')
end;
