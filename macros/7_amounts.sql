-- Amounts, from the cell to the number. ($1,234.50) is split into its digits, 1,234.50, and its
-- marks, ($#). The steps come first, and parse_amount at the end.
-- Needs: currency_symbols, local_symbols

-- No code has a rate until the rates are read. Then 9_rated_codes.sql takes over.
create macro has_rate(code) as false;

-- The symbols and codes among the marks, in upper case. US $ is US$.
create macro labels_of(marks) as
regexp_extract_all(
    regexp_replace(upper(plain_spaces(marks)), '\b([A-Z]{2}) (\p{Sc})', '\1\2'), '[\pL\p{Sc}]+'
);

-- What the marks mean in a row of that currency:
--   sign: 1 or -1, or null if they make the cell no number
--   may_end_in_dot: in INR.500 the dot may belong to the label
--   is_zero: the dash of an accounting format, which comes with a symbol: $ -
--   has_symbol_mismatch: a symbol or code contradicts the currency
create macro read_marks(marks, row_currency) as (
    with given as (
        select marks as all_marks, row_currency as own_code, upper(bare_marks(marks)) as bare
    ),

    -- A symbol such as zł, Fr. or S/ stands for the row's currency. After digits, K and M are sizes.
    localised as (
        select
            given.*,
            exists(
                select 1
                from local_symbols as symbols
                where symbols.symbol = rtrim(regexp_replace(given.bare, '[#()+−-]', '', 'g'), '.')
                    and (symbols.currency = given.own_code or (given.own_code = '' and length(symbol) > 1))
                    and not regexp_matches(given.bare, '#[KMBT]\)?$')
            ) as is_local
        from given
    ),

    split as (
        select
            all_marks,
            own_code,
            is_local,
            case when is_local then [] else labels_of(all_marks) end as labels,
            case
                when is_local then regexp_replace(bare, '[^#()+−-]', '', 'g')
                else regexp_replace(bare, '[\pL\p{Sc}]', '', 'g')
            end as signs
        from localised
    ),

    -- A label is a symbol (€, R$), a code (EUR), or a code or its country with a symbol (USD$, $NZ).
    labelled as (
        select own_code, label, regexp_replace(label, '^\p{Sc}|\p{Sc}$', '') as letters
        from (select own_code, unnest(labels) as label from split)
    ),

    judged as (
        select
            bool_and(
                symbols.symbol is not null
                or letters in ('', own_code)
                or has_rate(letters)
                or (letters <> label and letters = left(own_code, 2))
            ) as is_readable,
            bool_and(coalesce(
                list_contains(symbols.currencies, own_code),
                letters <> '' and starts_with(own_code, letters)
            )) as agrees
        from labelled
        left join currency_symbols as symbols on labelled.label = symbols.symbol
    )

    select {
        'sign': case
            when len(labels) > 2 or not is_readable then null
            when signs = '-' and (is_local or is_readable) then 1
            else sign_of(signs)
        end,
        'is_zero': signs = '-',
        'may_end_in_dot': regexp_matches(all_marks, '[\pL₨₹]#'),
        'has_symbol_mismatch': coalesce(is_readable and not agrees, false)
    }
    from split
    cross join judged
);

-- The digits as 1234.5, given what their marks mean; null if the cell is no number.
create macro amount_digits(digits, meaning, is_typed, locale) as
case
    when meaning.sign is null or (meaning.may_end_in_dot and left(digits, 1) in ('.', ',')) then null
    when meaning.is_zero then '0'
    when is_typed then plain_number(digits, '.', null)
    else plain_number(digits, locale.decimal_mark, locale.group_mark, locale.has_lakhs)
end;

-- Those digits as money: six decimals, and null from 10^12 on.
create macro to_amount(number_text) as try_cast(number_text as decimal(18, 6));

-- The signed amount in a text under a locale; null if the pipeline would refuse it.
-- A code in the text, as in CAD 15.00, must be the currency or have a rate.
create macro parse_amount(text, locale, currency := '') as (
    with given as (
        select
            text::varchar as given_text,
            locale_named(locale::varchar) as given_locale,
            upper(clean_cell(coalesce(currency, ''))) as given_currency
    ),

    split as (
        select *, digits_of(given_text) as given_digits, marks_of(given_text, given_digits) as given_marks
        from given
    ),

    understood as (
        select *, read_marks(given_marks, given_currency) as meaning from split
    )

    select to_amount(amount_digits(given_digits, meaning, false, given_locale)) * meaning.sign
    from understood
);
