-- The signs, symbols and codes around amounts, read once by macros/7_amounts.sql.
-- Grain: one row per currency cell and pattern of marks, such as ($#).
with spellings as (
    select distinct currency as written_currency, marks from stg_cells
),

cleaned as (
    select *, upper(clean_cell(written_currency)) as currency from spellings
)

select
    written_currency,  -- the currency cell
    marks,
    currency,  -- in upper case; it decides, whatever the symbol
    read_marks(marks, currency) as meaning  -- sign, may_end_in_dot and has_symbol_mismatch
from cleaned
