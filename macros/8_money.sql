-- Rates, conversion and the one rounding.

-- Dollars for one unit, or null unless it is a positive number. A rate has no group marks.
create macro parse_rate(cell) as
case
    when regexp_full_match(cell, '\+?\d*[.,]?\d+([eE][+-]?\d{1,3})?')
        then nullif(try_cast(replace(cell, ',', '.') as decimal(30, 18)), 0)
end;

-- Whether a cell says that no rate was set, as banks write on a holiday.
create macro is_no_rate(cell) as
upper(cell) in ('', '.', '..', '-', '--', 'ND', 'NA', 'N/A', '#N/A', 'NAN', 'NULL', 'BANK HOLIDAY');

-- The rate in 64 bits, or null if that would change it. See to_cents.
create macro short_rate(usd_rate) as
case
    when usd_rate = round(usd_rate, 6) then usd_rate::decimal(18, 6)
end;

-- A row's one rounding: to the cent, half away from zero. Null from 10^12 dollars on.
-- Both branches give the same cents; the first is ten times quicker, as it stays in 64 bits.
create macro to_cents(unrounded_usd, amount, rate_in_64_bits) as
case
    when rate_in_64_bits is not null and abs(unrounded_usd) < 1000000
        then round(amount * rate_in_64_bits, 2)::decimal(18, 2)
    when abs(unrounded_usd) < 999999999999.995
        then round(unrounded_usd, 2)::decimal(18, 2)
end;

-- Price times quantity, from the price's unrounded digits. Null from 10^12 on.
create macro line_total(price_text, quantity) as
try((price_text::decimal(30, 18) * quantity)::decimal(18, 6));

-- An exact number as a note shows it: two decimals, or more where it has them.
create macro money_text(amount) as regexp_replace(amount::varchar, '(\.\d\d\d*?)0*$', '\1');
