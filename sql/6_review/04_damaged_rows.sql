-- Rows that a spreadsheet seems to have changed when the export was opened and saved.
-- Grain: one row per such sales row.
with long_ids as (
    -- A spreadsheet keeps 15 digits. One id may end in zeros by chance, but not all of them.
    select source_row, substr(order_id, 16) as tail
    from stg_sales
    where strlen(order_id) > 15 and regexp_full_match(order_id, '[1-9]\d+')
),

cut_ids as (
    select 1 from long_ids having bool_and(trim(tail, '0') = '') and sum(length(tail)) >= 3
),

-- It makes dates of those that fit its own order of day and month, and leaves the others as text.
typed_dates as (
    select source_row, file_number, locale, try_cast(left(order_date, 10) as date) as day
    from raw_sales
    where is_date_typed
),

text_dates as (
    select distinct written_locale
    from stg_dates
    where regexp_matches(written_date, '^\s*\d\d?[/.-]\d\d?[/.-]\d')
)

select source_row
from stg_sales
where is_exponent(order_id) or is_exponent(customer_id) or is_exponent(sku)
union
select source_row from long_ids cross join cut_ids
union
select source_row from raw_sales where is_id_a_float and regexp_matches(order_id, '^\d{16}')
union
select source_row
from typed_dates
where day(day) <= 12 and day(day) <> month(day)
    and (
        or_default(locale, 'sales.defaults.locale') in (select written_locale from text_dates)
        or file_number in (select file_number from raw_files where has_text_dates)
    )
