-- The sales as written, with each amount split into its digits and the marks around them.
-- Grain: one row per sales row.
with filled as (
    select
        raw_sales.*,
        case
            when defaults.amount <> '' and is_blank(raw_sales.amount) then defaults.amount
            else raw_sales.amount
        end as amount_text
    from raw_sales
    cross join cell_defaults as defaults
),

split as (
    select
        *,
        -- Most amounts have no marks, and this test is cheaper than the search.
        case
            when regexp_full_match(amount_text, '[\d.,]*\d') then amount_text
            else digits_of(amount_text)
        end as amount_digits
    from filled
)

select
    * exclude (amount_text, amount_digits),
    amount_digits,  -- 1,234.50 of ($1,234.50)
    case
        when amount_digits = '' then ''
        else marks_of(amount_text, amount_digits)
    end as amount_marks  -- ($#) of ($1,234.50)
from split
