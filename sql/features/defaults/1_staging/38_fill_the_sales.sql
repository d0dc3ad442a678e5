-- The defaults fill the blank cells of the sales.
-- Amends: stg_cells
-- Stored as: view
with filled as (
    select
        * exclude (digits, marks) replace (
            or_default(order_id, 'sales.defaults.order_id') as order_id,
            or_default(order_date, 'sales.defaults.order_date') as order_date,
            or_default(locale, 'sales.defaults.locale') as locale,
            or_default(customer_id, 'sales.defaults.customer_id') as customer_id,
            or_default(sku, 'sales.defaults.sku') as sku,
            or_default(quantity, 'sales.defaults.quantity') as quantity,
            or_default(or_default(amount, 'sales.defaults.amount'), 'sales.defaults.unit_price') as amount,
            or_default(currency, 'sales.defaults.currency') as currency,
            or_default(status, 'sales.defaults.status') as status,
            -- A default is text, also in a column of numbers.
            is_quantity_typed and written.quantity <> '' as is_quantity_typed,
            is_amount_typed and written.amount <> '' as is_amount_typed
        )
    from stg_cells as written
)

select *, digits_of(amount) as digits, marks_of(amount, digits) as marks from filled
