-- Every quantity, parsed once.
-- Grain: one row per locale cell and quantity cell as written, typed or text.
with spellings as (
    select distinct locale, quantity, is_quantity_typed from raw_sales
),

split as (
    select
        spellings.locale as written_locale,
        spellings.quantity as written_quantity,
        spellings.is_quantity_typed,
        clean_cell(spellings.quantity, defaults.quantity) as cell,
        digits_of(cell) as digits
    from spellings
    cross join cell_defaults as defaults
),

respelled as (
    select
        split.*,
        sign_of(replace(plain_spaces(marks_of(split.cell, split.digits)), ' ', '')) as sign,
        case
            when split.is_quantity_typed then plain_number(split.digits, '.', null)
            -- One or two zeros cannot be a group of three, so 2.0 and 2,00 need no locale.
            when regexp_full_match(split.digits, '\d+[.,]00?') then replace(split.digits, ',', '.')
            else plain_number(split.digits, stg_locales.decimal_mark, stg_locales.group_mark)
        end as number_text
    from split
    left join stg_locales on split.written_locale = stg_locales.written_locale
),

parsed as (
    select
        *,
        sign * try_cast(number_text as decimal(18, 6)) as signed_quantity,
        regexp_full_match(number_text, '\d+(\.0+)?') as is_whole
    from respelled
)

select
    parsed.written_locale,  -- the cell as written
    parsed.written_quantity,  -- the cell as written
    parsed.is_quantity_typed,
    parsed.signed_quantity,  -- the number in the cell, valid or not
    coalesce(parsed.signed_quantity < 0 and settings.is_negative_quantity_refund, false)
        as is_refund_quantity,  -- negative, and the settings take that for a refund
    case
        when parsed.is_whole and (parsed.signed_quantity > 0 or is_refund_quantity)
            then abs(parsed.signed_quantity)::bigint
    end as quantity  -- a whole number from 1 to 10^12 - 1, else null
from parsed
cross join settings
