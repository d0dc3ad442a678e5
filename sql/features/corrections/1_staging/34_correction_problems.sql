-- Corrections that do not fit the export. Any row here stops the run.
-- Grain: one row per fault.
-- Stored as: guard
with judged as (
    select
        *,
        concat_ws(' and ', 'order_id ' || quoted(nullif(order_id, '')), 'source_row ' || nullif(sales_row, ''))
            as subject,
        case
            when overlong_row is not null
                then 'there is text beyond the last column. Put quotes around a value that holds the separator'
            when subject = '' then 'it names no row. Give an order_id or a source_row'
            when found_rows = 0 then 'no sales row has ' || subject
            when found_rows > 1 then found_rows || ' sales rows have ' || subject || '. Give the source_row too'
            when cell is null
                then quoted(column_name) || ' is none of order_id, order_date, locale, customer_id, sku, '
                    || 'quantity, amount, currency and status'
            when not is_current
                then column_name || ' of sales row ' || found_row || ' is ' || quoted(cell) || ', not '
                    || quoted(was) || '. Check that the correction still applies'
            when count(*) over (partition by found_row, column_name) > 1
                then column_name || ' of sales row ' || found_row || ' is corrected more than once. Keep one'
        end as problem
    from stg_corrections
)

select file_number, source_row, problem
from judged
where problem is not null
