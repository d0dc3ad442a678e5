-- Discounts on a unit price.
-- Needs: settings

-- The discount of a row of stg_cells; null if it says that there is none.
create macro discount_cell(sale) as
case
    when lower(clean_cell(sale.named_cells[setting('discount_column')])) not in ('', '-', 'no', 'none', 'n/a')
        then clean_cell(sale.named_cells[setting('discount_column')])
end;

-- What that cell holds: a percent if it says so, else what the settings say.
create macro kind_of_discount(cell) as case when contains(cell, '%') then 'percent' else setting('discount_kind') end;

-- Whether a column's name says discount beyond doubt, and not the code or the reason of one.
create macro names_a_discount(name) as
regexp_matches(name, '(?i)discount|rabatt|remise|descuento|desconto|sconto|korting')
and not regexp_matches(name, '(?i)code|(\b|_)id\b|name|type|reason|after|before|discounted|applied');

-- Whether a cell starts with a number other than 0, as in 10% off.
create macro may_take_off(cell) as regexp_matches(cell, '^(\PL|[A-Z]{3} |[A-Z]{1,2}\$)*[1-9]');
