-- The cells that change: those that a correction names, and the same in each copy of their rows.
-- Grain: one row per sales row and column.
with reached as (
    select
        sales.source_row,
        given.* exclude (source_row),
        given.found_locale <> or_default(sales.locale, 'sales.defaults.locale') as has_other_locale
    from stg_cells as sales
    inner join stg_corrections as given on sales.identity = given.found_identity
    -- A row's own correction wins over that of a copy.
    qualify row_number() over (
        partition by sales.source_row, given.column_name order by sales.source_row <> given.found_row, given.source_row
    ) = 1
),

-- A copy that a spreadsheet saved under another locale gets the value, spelled as every locale reads it.
respelled as (
    select
        *,
        case
            when not has_other_locale or is_now_typed then null
            when column_name = 'amount' then parse_amount(new_cell, found_locale)::varchar
            when column_name = 'order_date'
                then parse_date(new_cell, found_locale) || regexp_extract(new_cell, ' \d\d?:\d\d.*')
        end as plain_cell
    from reached
)

select
    source_row,
    found_row,  -- the row that the correction names
    column_name,
    coalesce(plain_cell, new_cell) as new_cell,
    is_now_typed or plain_cell is not null as is_now_typed
from respelled
