-- Each sales row joined to the meanings of its cells.
-- Grain: one row per sales row.
-- Stored as: view
select
    cells.source_row,
    clean_cell(cells.order_id) as order_id,
    dates.parsed_date as order_date,  -- the day of the sale; null if unreadable
    cells.overlong_row is not null as is_shifted,  -- there is text beyond the last column
    customers.customer_id,
    setting('reads_customers') and 'customer_id' not in cells.unchecked as is_customer_checked,  -- against a list
    if(is_customer_checked, customers.customer_name, '') as customer_name,
    clean_cell(cells.sku) as sku,
    if(cells.is_part, 0, quantities.quantity) as quantity,
    marks.currency,
    statuses.status,
    quantities.signed_quantity,
    marks.meaning.sign as written_sign,  -- 1 or -1, by the amount's marks
    case
        -- Text beyond the last column means that cells have shifted, so none can be the amount.
        when not is_shifted
            then amount_digits(cells.digits, marks.meaning, cells.is_amount_typed, locales)
    end as number_text,  -- the amount's digits as 1234.5; null if it is no number
    -- A row that says what was refunded on it is the sale, whatever its status.
    (statuses.is_refund_status and cells.refunded is null) or quantities.is_refund_quantity
        as is_refund,  -- by status or quantity
    cells.refunded,
    cells.keeps_sign or (quantities.is_refund_quantity and setting('is_negative_quantity_signed')) as keeps_sign,
    cells.export_id,
    if(is_shifted, null, cells.set_aside) as set_aside,  -- why the row is no sale
    if(is_shifted, null, cells.set_aside_by) as set_aside_by,
    cells.is_unknown_kind,
    cells.amount = '' as is_amount_blank,  -- the cell is empty
    if(is_customer_checked, customers.is_customer_active, true) as is_customer_active,
    statuses.is_sale_status or 'status' in cells.unchecked
    or (cells.refunded > 0 and statuses.status like '%refunded') is true as is_sale_status,
    quantities.is_whole_negative,
    marks.meaning.has_symbol_mismatch,  -- a symbol or code contradicts the currency
    customers.is_matched_by_case,
    dates.has_two_digit_year,
    locales.is_locale_known or 'locale' in cells.unchecked as is_locale_known,
    cells.file_number,
    cells.field_count,
    cells.has_line_break
from stg_cells as cells
left join stg_locales as locales on cells.locale = locales.written_locale
left join stg_dates as dates
    on cells.locale = dates.written_locale and at_midnight(cells.order_date) = dates.written_date
left join stg_customer_matches as customers on cells.customer_id = customers.written_customer_id
left join stg_quantities as quantities
    on cells.locale = quantities.written_locale
    and cells.quantity = quantities.written_quantity
    and cells.is_quantity_typed = quantities.is_quantity_typed
left join stg_amount_marks as marks on cells.currency = marks.written_currency and cells.marks = marks.marks
left join stg_statuses as statuses on cells.status = statuses.written_status
