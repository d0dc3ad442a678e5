-- Each sales row joined to the meanings of its cells.
-- Grain: one row per sales row.
select
    sales.source_row,
    clean_cell(sales.order_id, defaults.order_id) as order_id,  -- compared exactly
    dates.parsed_date as order_date,  -- null if unreadable
    customers.customer_id,
    customers.customer_name,
    customers.is_customer_active,
    clean_cell(sales.sku, defaults.sku) as sku,  -- as written, trimmed
    quantities.quantity,
    quantities.signed_quantity,
    marks.currency,
    marks.written_sign,
    case
        -- Text beyond the last column means that cells have shifted, so none can be the amount.
        when sales.overlong_row is not null or marks.written_sign is null then null
        when marks.may_end_in_dot and left(sales.amount_digits, 1) in ('.', ',') then null
        when sales.is_amount_typed then plain_number(sales.amount_digits, '.', null)
        else plain_number(sales.amount_digits, locales.decimal_mark, locales.group_mark)
    end as number_text,  -- the amount's digits as 1234.5; null if it is no number
    statuses.status,
    statuses.is_refund_status or quantities.is_refund_quantity as is_refund,  -- by status or quantity
    statuses.sounds_doubtful,
    marks.has_symbol_mismatch,
    customers.is_matched_by_case,
    dates.has_two_digit_year,
    locales.is_locale_known,
    sales.overlong_row is not null as is_overlong,  -- it has text beyond the last column
    sales.field_count,
    sales.has_line_break
from stg_split_sales as sales
cross join cell_defaults as defaults
left join stg_locales as locales on sales.locale = locales.written_locale
left join stg_dates as dates
    on sales.locale = dates.written_locale and at_midnight(sales.order_date) = dates.written_date
left join stg_customer_matches as customers on sales.customer_id = customers.written_customer_id
left join stg_quantities as quantities
    on sales.locale = quantities.written_locale
    and sales.quantity = quantities.written_quantity
    and sales.is_quantity_typed = quantities.is_quantity_typed
left join stg_amount_marks as marks
    on sales.currency = marks.written_currency and sales.amount_marks = marks.amount_marks
left join stg_statuses as statuses on sales.status = statuses.written_status
