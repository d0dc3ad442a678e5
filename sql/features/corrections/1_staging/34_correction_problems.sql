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
            when found_rows > 1
                then found_rows || ' sales rows have ' || subject
                    || '. Give the source_row too, which explain shows as Row'
            when cell is null
                then quoted(column_name) || ' is none of order_id, order_date, locale, customer_id, sku, '
                    || 'quantity, amount, currency and status'
            when not is_current
                then column_name || ' of sales row ' || found_row || ' is ' || quoted(cell) || ', not '
                    || quoted(was) || '. Check that the correction still applies'
            when cell = clean_cell(new_cell) then 'it changes nothing, as the cell is ' || quoted(cell) || ' already'
            when column_name = 'status' and is_status_decided
                then 'the export''s format has acted on the status already, so a new one would have no effect. '
                    || 'Correct the amount instead, to 0 for no sale or to a negative one for a refund'
            when column_name = 'quantity' and is_part
                then 'sales row ' || found_row || ' is no unit sold, so a quantity would have no effect. Remove it'
            when count(*) over (partition by found_row, column_name) > 1
                then column_name || ' of sales row ' || found_row || ' is corrected more than once. Keep one'
        end as problem
    from stg_corrections
)

select file_number, source_row, problem
from judged
where problem is not null
