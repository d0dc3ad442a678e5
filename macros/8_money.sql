-- Rates, conversion and the one rounding.
-- Needs: settings

-- A rate, or null unless it is a positive number. A rate has no group marks.
create macro parse_rate(cell) as
case
    when regexp_full_match(cell, '\+?\d*[.,]?\d+([eE][+-]?\d{1,3})?')
        then nullif(try_cast(replace(cell, ',', '.') as decimal(30, 18)), 0)
end;

-- Whether a cell says that no rate was set, as banks write on a holiday.
create macro is_no_rate(cell) as
upper(cell) in ('', '.', '..', '-', '--', 'ND', 'NA', 'N/A', '#N/A', 'NAN', 'NULL', 'BANK HOLIDAY');

-- The latest dated rate if it is fresh enough, else the undated one.
create macro rate_at_age(days, dated_rate, undated_rate) as
case when days <= setting('max_rate_age_days') then dated_rate else undated_rate end;

-- The rate in 64 bits, or null if that would change it. See to_cents.
create macro short_rate(rate) as
case
    when rate = round(rate, 6) then rate::decimal(18, 6)
end;

-- Rounded to the minor unit of the books' currency, half away from zero, and typed so.
create macro to_minor_unit(amount) as
cast_to_type(round(amount, setting('decimals')), round(0::decimal(18, 6), setting('decimals')));

-- A row's one rounding. Null from 10^12 on.
-- Both branches give the same cents; the first is ten times quicker, as it stays in 64 bits.
create macro to_cents(unrounded_amount, amount, rate_in_64_bits) as
case
    when rate_in_64_bits is not null and abs(unrounded_amount) < 1000000
        then to_minor_unit(amount * rate_in_64_bits)
    when abs(round(unrounded_amount, setting('decimals'))) < 1000000000000
        then to_minor_unit(unrounded_amount)
end;

-- A converted amount for a column named _usd: null unless the books are in dollars.
create macro in_usd(amount) as case when setting('currency') = 'USD' then amount end;

-- Two quotes multiplied: exact if one is whole, or if neither has more than nine decimals.
create macro times(one, other) as
try(case
    when other = trunc(other) then one * other::decimal(8, 0)
    when one = trunc(one) then other * one::decimal(8, 0)
    else one::decimal(19, 9) * other::decimal(19, 9)
end::decimal(30, 18));

-- Price times quantity, from the price's unrounded digits. Null from 10^12 on.
create macro line_total(price_text, quantity) as
try((price_text::decimal(30, 18) * quantity)::decimal(18, 6));

-- An exact number as a note shows it: two decimals, or more where it has them.
create macro money_text(amount) as
case
    when amount = round(amount, 2) then round(amount, 2)::varchar
    else rtrim(amount::varchar, '0')
end;

-- A currency's code in upper case. One like GBp stays as it is, because it means pence and not pounds.
create macro currency_code(code) as
case when regexp_full_match(code, '[A-Z]{2}[a-z]') then code else upper(code) end;
