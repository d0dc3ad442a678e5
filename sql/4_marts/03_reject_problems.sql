-- What is wrong with each rejected row, in words: one column per check, null where it passed.
-- Grain: one row per rejected sales row.
with written as (
    select *
    from raw_sales
    where source_row in (select source_row from rejected_sales)
),

rejected as (
    select
        sales.*,
        written.overlong_row,
        clean_cell(written.amount, defaults.amount) as amount_text,
        clean_cell(written.currency, defaults.currency) as currency_text,
        clean_cell(written.quantity, defaults.quantity) as quantity_text,
        clean_cell(written.order_date, defaults.order_date) as date_text,
        if(settings.is_unit_price, 'unit_price', 'amount') as amount_name,
        settings.max_rate_age_days,
        settings.is_keyed_by_order_id,
        settings.key_columns,
        customers.customer_status,
        customers.has_case_twins,
        duplicate_differences.differences,
        locales.date_order,
        '1' || locales.group_mark || '234' || locales.decimal_mark || '56' as number_example,
        case
            when locales.is_locale_known then ' under locale ' || locales.locale
            when locales.locale = '' then ' under a blank locale'
            else ' under the unknown locale ' || quoted(locales.locale)
        end as under_locale
    from rejected_sales as sales
    left join written on sales.source_row = written.source_row
    cross join cell_defaults as defaults
    cross join settings
    left join stg_locales as locales on written.locale = locales.written_locale
    left join stg_customer_matches as customers on written.customer_id = customers.written_customer_id
    left join duplicate_differences on sales.source_row = duplicate_differences.source_row
)

select
    source_row,
    order_id,
    reason,
    case
        when not is_missing_amount then null
        when overlong_row is not null
            then 'the row has ' || field_count || ' fields, with text beyond the last column: '
                || quoted(overlong_row) || ' (likely an unquoted comma or other separator in a value)'
        when amount_text = '' then amount_name || ' is blank'
        when is_amount_too_large
            then amount_name || ' ' || quoted(amount_text)
                || ' reaches the limit of 10^12 (1,000,000,000,000), as a total or in USD'
        else amount_name || ' ' || quoted(amount_text) || ' is not a number' || under_locale
            || coalesce(', which writes ' || number_example, '')
    end as amount_problem,  -- check 1
    case
        when not is_unsupported_currency then null
        when currency = '' then 'currency is blank'
        when not is_currency_known then 'currency ' || quoted(currency_text) || ' has no rate'
        when rate_date is null
            then 'currency ' || quoted(currency_text) || ' has no rate on or before ' || order_date
        else 'currency ' || quoted(currency_text) || ' has no rate for ' || order_date
            || ': the latest, of ' || rate_date || ', is ' || (order_date - rate_date)
            || ' days old and the limit is ' || max_rate_age_days
    end as currency_problem,  -- check 2
    case
        when not is_invalid_quantity then null
        when quantity_text = '' then 'quantity is blank'
        else 'quantity ' || quoted(quantity_text) || ' is not a positive whole number'
            || if(regexp_matches(quantity_text, '(\d\D?){13}'), ' below 10^12', '')
            || if(regexp_matches(quantity_text, '\d\D\d'), under_locale, '')
    end as quantity_problem,  -- check 3
    case
        when is_inactive_customer
            then 'customer ' || quoted(customer_id) || ' is not active: its status is '
                || if(customer_status = '', 'blank', quoted(customer_status))
    end as inactive_problem,  -- check 4
    case
        when not is_unknown_customer then null
        when customer_id = '' then 'customer_id is blank'
        else 'customer ' || quoted(customer_id) || ' is not in the dictionary'
            || if(has_case_twins, ', and several entries match it but for case', '')
    end as unknown_problem,  -- check 5
    case
        when not is_invalid_date then null
        when date_text = '' then 'order_date is blank'
        when regexp_full_match(date_text, '\d{5}([.,]\d+)?')
            then 'order_date ' || quoted(date_text)
                || ' looks like a spreadsheet serial number: format the column as dates'
        else 'order_date ' || quoted(date_text) || ' is not a date from 1900 to 2099' || under_locale
            || case date_order
                when 'mdy' then ', which writes month/day/year'
                when 'dmy' then ', which writes day/month/year'
                else ', which needs the year first or a month name'
            end
    end as date_problem,  -- check 6
    case
        when kept_row is not null
            then if(
                is_keyed_by_order_id,
                'order_id ' || quoted(order_id),
                list_aggregate(key_columns, 'string_agg', ' + ') || ' ' || duplicate_key
            ) || ' is already kept from row ' || kept_row || ': this row '
            || if(differences = '', 'is an exact copy', 'differs in ' || differences)
    end as duplicate_problem  -- the seventh reason
from rejected
