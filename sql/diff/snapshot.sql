-- One side of a comparison: each sales row as written, its lookups, and what the outputs say of it.
select
    sales.source_row,
    sales.duplicate_key,
    coalesce(cleaned.order_id, ledger.order_id, sales.order_id) as order_id,
    case
        when cleaned.source_row is not null then 'kept'
        else coalesce(ledger.reason, 'in neither output')
    end as outcome,
    ledger.notes,
    cleaned.order_date,
    cleaned.customer_id,
    cleaned.customer_name,
    cleaned.sku,
    cleaned.quantity,
    cleaned.amount_usd,
    cleaned.status,
    {
        'order_id': clean_cell(written.order_id, ''),
        'order_date': clean_cell(written.order_date, ''),
        'locale': clean_cell(written.locale, ''),
        'customer_id': clean_cell(written.customer_id, ''),
        'sku': clean_cell(written.sku, ''),
        'quantity': clean_cell(written.quantity, ''),
        'amount': clean_cell(written.amount, ''),
        'currency': clean_cell(written.currency, ''),
        'status': clean_cell(written.status, ''),
        'is_quantity_typed': written.is_quantity_typed,
        'is_amount_typed': written.is_amount_typed,
        'overlong_row': written.overlong_row
    } as cells,
    {
        'order_date': sales.order_date,
        'sku': sales.sku,
        'quantity': sales.quantity,
        'amount': sales.amount,
        'currency': sales.currency,
        'status': sales.status
    } as cell_values,
    sales.currency,
    sales.order_date as priced_on,
    sales.rate_date,
    sales.usd_rate,
    sales.is_currency_known,
    sales.is_customer_active,
    (select sha256 from raw_files where input = 'rates') as rates_file,
    (select sha256 from raw_files where input = 'customers') as customers_file
from sale_outcomes as sales
inner join raw_sales as written on sales.source_row = written.source_row
left join cleaned_sales as cleaned on sales.source_row = cleaned.source_row
left join reject_ledger as ledger on sales.source_row = ledger.source_row
