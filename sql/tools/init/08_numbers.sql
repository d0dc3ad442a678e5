-- The value of each cell of the money and the quantity, or of every column that could be the money.
-- Its shape has shown that a locale reads it, and with which sign.
with wanted as (
    select name from roles where is_chosen and role in ('money', 'quantity')
    union
    select name from profiles where is_number and fits is null and 'money' not in (select roles.role from roles)
),

readable as (
    select name, spelling as shape, is_stored, locale, sign(number) as direction, decimal_mark
    from readings
    semi join wanted using (name)
    semi join best_locales using (locale)
    inner join (select locale as known, decimal_mark from locales) on lower(known) = lower(replace(locale, '-', '_'))
    where number is not null
)

select
    source_row,
    name,
    locale,
    direction * to_amount(case
        when is_stored then digits_of(cell)
        when decimal_mark = ',' then replace(regexp_replace(digits_of(cell), '[^\d,]', '', 'g'), ',', '.')
        else regexp_replace(digits_of(cell), '[^\d.]', '', 'g')
    end) as number
from cells
inner join readable using (name, shape, is_stored)
