-- Digits and signs, as amounts and quantities share them.

-- The stretch from the first digit to the last: '($1,234.50)' gives '1,234.50'.
create macro digits_of(cell) as
case
    -- Most cells have a digit at both ends, and need no search.
    when cell >= '0' and cell < ':' and right(cell, 1) between '0' and '9' then cell
    else regexp_extract(cell, '[.,]?\d(?:.*\d)?')
end;

-- What stands around the digits, with # in their place: '($1,234.50)' gives '($#)'.
create macro marks_of(cell, digits) as case when digits = '' then cell else replace(cell, digits, '#') end;

-- Marks without spaces, and without the ' or ="..." that keeps a spreadsheet from reading a number.
create macro bare_marks(marks) as
regexp_replace(regexp_replace(marks, blank_pattern(), '', 'g'), '^''(.*)|^="(.*)"$', '\1\2');

-- 1 or -1 for marks that are nothing but a sign, else null. Two ways to say minus are one minus.
create macro sign_of(marks) as
case
    when marks in ('#', '+#', '#+') then 1
    when replace(marks, '−', '-') in ('-#', '#-', '(#)', '(-#)', '(#-)', '-(#)', '(#)-') then -1
end;

-- Digits under a locale's marks, respelled as 1234.5; null if they are no number there.
-- Casts are generous ('1e3', '0x10', '1_000'), so the shape is checked here, before any cast.
create macro plain_number(digits, decimal_mark, group_mark, has_lakhs := false) as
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
    when has_lakhs and regexp_full_match(digits, '[1-9]\d?(,\d\d)+,\d{3}(\.\d+)?')
        then replace(digits, ',', '')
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

-- A stored number with three decimals gets a fourth, so that no locale takes them for thousands.
create macro unmistakable(text) as regexp_replace(text, '\.\d{3}$', '\00');

-- The number in a quantity cell, valid or not, and whether it is whole.
create macro read_quantity(cell, is_typed, decimal_mark, group_mark, has_lakhs) as (
    with split as (
        select cell as quantity_text, digits_of(quantity_text) as digits
    ),

    respelled as (
        select
            sign_of(bare_marks(marks_of(quantity_text, digits))) as sign,
            case
                when is_typed then plain_number(digits, '.', null)
                -- One or two zeros cannot be a group of three, so 2.0 and 2,00 need no locale.
                when regexp_full_match(digits, '\d+[.,]00?') then replace(digits, ',', '.')
                else plain_number(digits, decimal_mark, group_mark, has_lakhs)
            end as number_text
        from split
    )

    select {
        'number': sign * try_cast(number_text as decimal(18, 6)),
        -- Past its 15th digit a float is noise: 2.9999999999999996 is 3.
        'is_whole': regexp_full_match(number_text, '\d+(\.0+)?')
        or (length(number_text) > 16 and regexp_full_match(left(number_text, 16), '\d+\.(0{7,}|9{7,})'))
    }
    from respelled
);

-- Whether two cells say the same, one of them as a spreadsheet would save it: 17.1 for 17.10, TRUE for true.
create macro is_respelled(one, other) as
lower(one) = lower(other)
or (try_cast(replace(one, ',', '.') as decimal(38, 6)) = try_cast(replace(other, ',', '.') as decimal(38, 6))) is true;
