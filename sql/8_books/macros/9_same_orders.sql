-- How the two sides of the match are compared.
-- Needs: run_facts

-- An id without what systems add to it: '#1001', '001001' and '1001.0' all give '1001'.
create macro loose_id(id) as regexp_replace(lower(id), '^[#''\s]*0*(.+?)(?:\.0+)?$', '\1');

create macro match_key(id) as if(setting('has_loose_ids'), loose_id(id), id);

-- An amount rounded to a currency's decimals, which are null for the usual two.
create macro at_decimals(amount, decimals) as
case decimals
    when 0 then round(amount, 0)::decimal(38, 6)
    when 3 then round(amount, 3)::decimal(38, 6)
    when 4 then round(amount, 4)::decimal(38, 6)
    else round(amount, 2)::decimal(38, 6)
end;
