-- The stretch from the first digit to the last: '($1,234.50)' gives '1,234.50'.
create macro digits_of(cell) as regexp_extract(cell, '[.,]?\d(?:.*\d)?');

-- What stands around the digits, with # in their place: '($1,234.50)' gives '($#)'.
create macro marks_of(cell, digits) as replace(cell, digits, '#');

-- 1 or -1 for marks that are nothing but a sign, else null. Two ways to say minus are one minus.
create macro sign_of(marks) as
case
    when marks in ('#', '+#', '#+') then 1
    when replace(marks, '−', '-') in ('-#', '#-', '(#)', '(-#)', '(#-)', '-(#)', '(#)-') then -1
end;

-- Digits under a locale's marks, respelled as 1234.5; null if they are no number there.
-- Casts are generous ('1e3', '0x10', '1_000'), so the shape is checked here, before any cast.
create macro plain_number(digits, decimal_mark, group_mark) as
case
    when decimal_mark = '.' and regexp_full_match(digits, '\d*\.?\d+')
        then digits
    when decimal_mark = ',' and regexp_full_match(digits, '\d*,?\d+')
        then replace(digits, ',', '.')
    when decimal_mark = '.' and group_mark = ','
        and regexp_full_match(digits, '[1-9]\d{0,2}(,\d{3})+(\.\d+)?')
        then replace(digits, ',', '')
    when decimal_mark = ',' and group_mark = '.'
        and regexp_full_match(digits, '[1-9]\d{0,2}(\.\d{3})+(,\d+)?')
        then replace(replace(digits, '.', ''), ',', '.')
    -- Spaces or apostrophes group digits in every known locale.
    when regexp_full_match(digits, '[1-9]\d{0,2}((\p{Zs}\d{3})+|([''’]\d{3})+)([.,]\d+)?')
        and decimal_mark is not null
        and regexp_extract(digits, '[.,]') in ('', decimal_mark)
        then replace(regexp_replace(digits, '[^\d.,]', '', 'g'), ',', '.')
    -- Without a locale, only what cannot be a grouped number.
    when decimal_mark is null and regexp_full_match(digits, '\d+|\d*\.\d{1,2}')
        then digits
end;

-- A number that a workbook or Parquet file stored as one, without exponent or idle zeros.
create macro typed_number_text(cell) as
regexp_replace(
    case
        when contains(cell, 'e')
            then coalesce(
                try_cast(cell as decimal(38, 18))::varchar, try_cast(cell as decimal(38, 0))::varchar, cell
            )
        else cell
    end,
    '(\.\d*[1-9])0+$|\.0+$',
    '\1'
);
