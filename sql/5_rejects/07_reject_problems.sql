-- Every check that a rejected row fails, with what is wrong and what to do, in words.
-- Grain: one row per rejected sales row and failed check.
with counted as (
    select source_row, columns('^fails_'), list_sum(list_value(*columns('^fails_'))) as problem_count
    from rejected_sales
),

checks as (
    unpivot counted on columns('^fails_') into name check_column value has_failed
),

failures as (
    select
        rejected.*,
        checks.problem_count,
        replace(checks.check_column, 'fails_', '') as problem,
        if(setting('is_unit_price'), 'unit_price', 'amount') as amount_name,
        (select bool_and(setting('currency') not in (base, currency)) from stg_rate_rows) as lacks_books_rate
    from rejected_cells as rejected
    inner join checks on rejected.source_row = checks.source_row and checks.has_failed
),

worded as (
    select
        source_row,
        problem,
        problem = reason as is_reason,
        problem_count,
        in_file,
        case problem
            when 'missing_amount' then case
                when overlong_row is not null
                    then 'the row has ' || field_count || ' fields, with text beyond the last column: '
                        || quoted(overlong_row) || ' (likely an unquoted comma or other separator in a value)'
                when amount_text = '' then amount_name || ' is blank'
                when is_amount_too_large
                    then amount_name || ' ' || quoted(amount_text)
                        || ' reaches the limit of 10^12 (1,000,000,000,000), as a total or in '
                        || setting('currency')
                else amount_name || ' ' || quoted(amount_text) || ' is not a number' || under_locale
                    || coalesce(', which writes ' || number_example, '')
            end
            when 'unsupported_currency' then case
                when currency = '' then 'currency is blank'
                when not is_currency_known then 'currency ' || quoted(currency_text) || ' has no rate'
                when rate_date is null
                    then 'currency ' || quoted(currency_text) || ' has no rate on or before ' || order_date
                else 'currency ' || quoted(currency_text) || ' has no rate for ' || order_date
                    || ': the latest, of ' || rate_date || ', is ' || (order_date - rate_date)
                    || ' days old and the limit is ' || setting('max_rate_age_days')
            end
            when 'invalid_quantity' then case
                when quantity_text = '' then 'quantity is blank'
                else 'quantity ' || quoted(quantity_text) || ' is not a positive whole number'
                    || if(regexp_matches(quantity_text, '(\d\D?){13}'), ' below 10^12', '')
                    || if(regexp_matches(quantity_text, '\d\D\d'), under_locale, '')
            end
            when 'inactive_customer'
                then 'customer ' || quoted(customer_id) || ' is not active: its status is '
                    || if(customer_status = '', 'blank', quoted(customer_status))
            when 'unknown_customer' then case
                when customer_id = '' then 'customer_id is blank'
                else 'customer ' || quoted(customer_id) || ' is not in the dictionary'
                    || if(has_case_twins, ', and several entries match it but for case', '')
            end
            when 'invalid_date' then case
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
            end
            when 'duplicate_order_id' then if(kept_row is null, 'this row is the total of other rows', concat(
                case
                    when duplicate_key = order_id then 'order_id ' || quoted(order_id)
                    when starts_with(duplicate_key, 'cells ') then 'a row with the same cells'
                    when not fact('has_duplicate_key') then quoted(duplicate_key)
                    else array_to_string(setting('key_columns'), ' + ') || ' ' || duplicate_key
                end,
                ' is already kept from row ', kept_row, kept_in_file,
                if(differences = '', ': this row is an exact copy', ': this row differs in '), differences
            ))
        end as own_note,
        case
            when is_total_row then 'leave totals out: they repeat the money of other rows'
            when problem = 'missing_amount' and overlong_row is not null
                then 'put quotes around values that hold the separator'
            when problem = 'unsupported_currency' and is_currency_known
                then 'add rates for ' || currency || ' that cover its order dates'
            when problem = 'unsupported_currency' and currency <> '' and lacks_books_rate
                then 'add rates for both ' || currency || ' and ' || setting('currency')
            when problem = 'unsupported_currency' and currency <> ''
                then 'no rate for ' || currency || ': add one'
            when problem = 'invalid_quantity' and is_whole_negative and amount < 0
                then 'count negative quantities as refunds in the settings'
            when problem = 'inactive_customer' then 'reactivate customer ' || customer_id
            when problem = 'unknown_customer' and customer_id <> '' then 'add customer ' || customer_id
            when problem = 'duplicate_order_id' and differences <> ''
                then 'give differing duplicates their own ids, or widen the duplicate key in the settings'
            when problem = 'duplicate_order_id' and is_in_other_file then 'nothing: the files overlap'
        end as own_advice
    from failures
)

select
    worded.source_row,
    worded.problem,  -- the failed check, by its reason's code
    reasons.priority,
    worded.is_reason,  -- the row is rejected under this one
    worded.problem_count::tinyint as problem_count,  -- how many checks the row fails
    coalesce(worded.own_note, reasons.meaning) || if(worded.is_reason, worded.in_file, '')
        as note,  -- the value and what is wrong with it
    coalesce(worded.own_advice, reasons.advice) as advice  -- what would clear it
from worded
left join reasons on worded.problem = reasons.reason
