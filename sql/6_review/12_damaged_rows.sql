-- Rows that a spreadsheet seems to have changed when the export was opened and saved.
-- Grain: one row per such sales row.

-- A spreadsheet makes dates of those that fit its own order of day and month, and leaves the others as text.
with typed_dates as (
    select source_row, row_facts.file_number, locale, try_cast(left(order_date, 10) as date) as day
    from raw_sales
    where row_facts.is_date_typed
),

text_dates as (
    select distinct written_locale
    from stg_dates
    where regexp_matches(written_date, '^\s*\d\d?[/.-]\d\d?[/.-]\d')
)

select source_row
from stg_sales
where is_exponent(customer_id) or is_exponent(sku)
union
select source_row
from typed_dates
where day(day) <= 12 and day(day) <> month(day)
    and (
        or_default(locale, 'sales.defaults.locale') in (select written_locale from text_dates)
        or file_number in (select file_number from raw_files where has_text_dates)
    )
