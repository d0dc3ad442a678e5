-- A diff goes into a pull request, so of the data it shows only order ids and figures. Any other
-- cell may be personal: the diff says that it changed, and never to what.

-- Like <>, but a null differs from every value and not from another null.
create macro differs(old_value, new_value) as
coalesce(old_value <> new_value, (old_value is null) <> (new_value is null));

-- That a field changed; null if it did not. As text, because a rule change may change its type.
create macro edited(field, old_value, new_value) as
case when differs(old_value::varchar, new_value::varchar) then field || ' changed' end;

-- A number or a day. A file that was edited may have anything in its place.
create macro shown_figure(value) as
case
    when value is null then 'none'
    when regexp_full_match(value::varchar, '-?\d+(\.\d+)?|\d{4}-\d\d-\d\d') then value::varchar
    else '(withheld)'
end;

-- How a figure changed; null if it did not.
create macro became(field, old_value, new_value) as
case
    when differs(old_value::varchar, new_value::varchar)
        then field || ' ' || shown_figure(old_value) || ' → ' || shown_figure(new_value)
end;

-- An order id, unless a shifted row or a setting put an address, a full name or an IBAN there.
-- An id is one word, and any further word has a digit, as in INV 1001.
create macro shown_id(id) as
case
    when regexp_full_match(id::varchar, '[A-Z]{2}\d\d( ?[A-Z\d]){11,30}') then '(withheld)'
    when regexp_full_match(id::varchar, '[\pL\w#./:+-]*( [\w#./:+-]*\d[\w#./:+-]*)*') then id::varchar
    else '(withheld)'
end;

-- An amount with two decimals, or more where it has them.
create macro money_of(amount) as regexp_replace(amount::varchar, '(\.\d\d\d*?)0*$', '\1');
