-- Each correction's text takes its cell's place, to be read like any other.
-- Amends: stg_cells
-- Stored as: view
with by_row as (
    select
        source_row as changed_row,
        map(list(column_name), list(new_cell)) as new_text,
        map(list(column_name), list(is_now_typed)) as is_typed
    from cell_changes
    group by source_row
),

corrected as (
    select
        sales.* exclude (digits, marks) replace (
            coalesce(new_text['order_id'], order_id) as order_id,
            coalesce(new_text['order_date'], order_date) as order_date,
            coalesce(new_text['locale'], locale) as locale,
            coalesce(new_text['customer_id'], customer_id) as customer_id,
            coalesce(new_text['sku'], sku) as sku,
            coalesce(new_text['quantity'], quantity) as quantity,
            coalesce(new_text['amount'], amount) as amount,
            coalesce(new_text['currency'], currency) as currency,
            coalesce(new_text['status'], status) as status,
            coalesce(is_typed['quantity'], is_quantity_typed) as is_quantity_typed,
            coalesce(is_typed['amount'], is_amount_typed) as is_amount_typed,
            -- A format's key is made from the order id.
            coalesce(replace(export_id, ': ' || nullif(sales.order_id, ''), ': ' || new_text['order_id']), export_id)
                as export_id
        )
    from stg_cells as sales
    left join by_row on sales.source_row = by_row.changed_row
)

select *, digits_of(amount) as digits, marks_of(amount, digits) as marks from corrected
