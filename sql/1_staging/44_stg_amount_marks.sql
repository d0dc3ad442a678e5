-- What the signs, symbols and codes around an amount mean, worked out once for each pattern.
-- Grain: one row per currency cell and pattern of marks, such as ($#).
with spellings as (
    select distinct currency, amount_marks from stg_split_sales
),

split as (
    select
        spellings.currency as written_currency,
        spellings.amount_marks,
        upper(clean_cell(spellings.currency, defaults.currency)) as currency,
        -- US $ is US$.
        regexp_replace(upper(plain_spaces(spellings.amount_marks)), '\b([A-Z]{2}) (\p{Sc})', '\1\2')
            as joined_marks,
        regexp_extract_all(joined_marks, '[\pL\p{Sc}]+') as labels,
        regexp_replace(plain_spaces(spellings.amount_marks), '[\pL\p{Sc} ]', '', 'g') as signs
    from spellings
    cross join cell_defaults as defaults
),

labels as (
    select distinct
        currency,
        labels,
        unnest(labels) as label
    from split
),

-- A label is a symbol (€, R$), a code (EUR), or a code or its country with a symbol (USD$, $NZ).
label_parts as (
    select
        *,
        regexp_replace(label, '^\p{Sc}|\p{Sc}$', '') as letters
    from labels
),

judged as (
    select
        parts.currency,
        parts.labels,
        bool_and(
            symbols.symbol is not null
            or parts.letters in ('', parts.currency)
            or parts.letters in (select currency from stg_rates)
            or (parts.letters <> parts.label and parts.letters = left(parts.currency, 2))
        ) as is_readable,
        bool_and(coalesce(
            list_contains(symbols.currencies, parts.currency),
            parts.letters <> '' and starts_with(parts.currency, parts.letters)
        )) as agrees_with_currency
    from label_parts as parts
    left join currency_symbols as symbols on parts.label = symbols.symbol
    group by parts.currency, parts.labels
)

select
    split.written_currency,  -- the cell as written
    split.amount_marks,
    split.currency,  -- in upper case; it decides, whatever the symbol
    case
        when len(split.labels) <= 2 and coalesce(judged.is_readable, true) then sign_of(split.signs)
    end as written_sign,  -- 1 or -1; null if the marks make the cell no number
    regexp_matches(split.amount_marks, '[\pL₨₹]#')
        as may_end_in_dot,  -- in INR.500 the dot may belong to the label
    coalesce(judged.is_readable and not judged.agrees_with_currency, false)
        as has_symbol_mismatch  -- a symbol or code contradicts the currency
from split
left join judged on split.currency = judged.currency and split.labels = judged.labels
