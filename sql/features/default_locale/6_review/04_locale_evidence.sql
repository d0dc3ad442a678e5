-- What the rows that take the default locale say for it and against it.
-- Grain: one row per other way to write the dates or the amounts, if any of them is unreadable.
with defaulted as not materialized (
    select sales.source_row, cells.order_date, cells.digits, cells.is_amount_typed, locales
    from stg_sales as sales
    inner join (
        select * from stg_cells where source_row in (select source_row from raw_sales where is_blank(locale))
    ) as cells using (source_row)
    inner join stg_locales as locales on cells.locale = locales.written_locale
    where (sales.set_aside is null or sales.set_aside_by = 'period') and not sales.is_shifted
        and exists (select 1 from stg_sales as any_sale where any_sale.order_date is null or any_sale.amount is null)
),

dates as (
    select min(order_date) as cell, at_midnight(order_date) as midnight, locales, count(*) as row_count
    from defaulted
    group by midnight, locales
),

readings as (
    select
        'date' as subject,
        other.date_order as other_way,
        cell,
        row_count,
        own.parsed_date::varchar as own_value,
        read_date(midnight, other.date_order, dates.locales.language).day::varchar as other_value
    from dates
    inner join stg_dates as own on dates.locales.written_locale = own.written_locale and midnight = own.written_date
    cross join (values ('mdy'), ('dmy')) as other (date_order)
    union all
    select
        'amount' as subject,
        if(locales.decimal_mark = ',', '.', ',') as other_way,
        digits as cell,
        1 as row_count,
        to_amount(plain_number(digits, locales.decimal_mark, locales.group_mark, locales.has_lakhs))::varchar
            as own_value,
        to_amount(plain_number(digits, other_way, locales.decimal_mark))::varchar as other_value
    from defaulted
    where not is_amount_typed
)

select
    subject,  -- date or amount
    other_way,  -- an order of the date, or a decimal mark
    coalesce(sum(row_count) filter (where own_value is not null and other_value is null), 0)
        as rows_for,  -- that only the default reads
    coalesce(sum(row_count) filter (where own_value is null and other_value is not null), 0)
        as rows_against,  -- that only the other way reads
    min(cell) filter (where own_value is null and other_value is not null) as unreadable_cell,  -- one of those
    min(cell) filter (where own_value <> other_value) as misread_cell  -- one that the two read differently
from readings
group by subject, other_way
