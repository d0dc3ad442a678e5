-- The signs, symbols and codes around amounts, read once by macros/7_amounts.sql.
-- Grain: one row per currency cell and pattern of marks, such as ($#).
with spellings as (
    select distinct currency as written_currency, marks from stg_cells
),

cleaned as (
    select *, currency_code(code) as currency from (select *, clean_cell(written_currency) as code from spellings)
)

select
    written_currency,  -- the currency cell
    marks,
    currency,  -- in upper case; it decides, whatever the symbol
    read_marks(marks, currency) as meaning  -- sign, is_zero, may_end_in_dot and has_symbol_mismatch
from cleaned
