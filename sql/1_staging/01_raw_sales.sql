-- The sales file's cells under tieout's names, as written.
-- Grain: one row per data row.
-- Input: sales
-- Stored as: view
-- Stable: source_row, order_id, order_date, locale, customer_id, sku, quantity, amount, currency, status
select
    source_row,  -- the row's number among the data rows, from 1
    columns(cell('order_id', also := ['order_no', 'order_number'])) as order_id,  -- compared exactly
    columns(cell('order_date', also := ['date', 'sale_date'])) as order_date,  -- the day of the sale
    columns(cell('locale', also := ['locale_code'])) as locale,  -- how the row's date and numbers are written
    columns(cell('customer_id', also := ['cust_id', 'client_id', 'customer_no', 'customer_number']))
        as customer_id,  -- the dictionary's key
    columns(cell('sku', also := ['product_sku', 'product_code', 'item_code'])) as sku,  -- what was sold
    columns(cell('quantity', also := ['qty', 'units'])) as quantity,  -- how many
    columns(cell('amount', also := ['total_amount', 'line_total']))
        as amount,  -- the row's total, or the unit_price that the settings name
    columns(cell('currency', also := ['currency_code', 'ccy'])) as currency,  -- of the amount
    columns(cell('status', also := ['order_status'])) as status,  -- says whether it is a refund
    _facts as row_facts  -- all else that is known of the row, from sql/intake/sales_rows.sql
from sales_rows
