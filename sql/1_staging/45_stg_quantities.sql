-- Every quantity, read once by macros/5_numbers.sql.
-- Grain: one row per locale cell and quantity cell, typed or text.
with spellings as (
    select distinct locale as written_locale, quantity as written_quantity, is_quantity_typed
    from stg_cells
),

readings as (
    select
        spellings.*,
        read_quantity(
            clean_cell(written_quantity), is_quantity_typed,
            locales.decimal_mark, locales.group_mark, locales.has_lakhs
        ) as reading
    from spellings
    left join stg_locales as locales on spellings.written_locale = locales.written_locale
)

select
    written_locale,  -- the locale cell
    written_quantity,  -- the quantity cell
    is_quantity_typed,
    reading.number as signed_quantity,  -- the number in the cell, valid or not
    coalesce(signed_quantity < 0 and setting('is_negative_quantity_refund'), false)
        as is_refund_quantity,  -- negative, and the settings take that for a refund
    coalesce(reading.is_whole and signed_quantity < 0, false) as is_whole_negative,  -- -2, and not -1.5
    case
        when reading.is_whole and (signed_quantity > 0 or is_refund_quantity)
            then abs(signed_quantity)::bigint
    end as quantity  -- a whole number from 1 to 10^12 - 1, else null
from readings
