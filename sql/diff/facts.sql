-- For two workspaces under the same SQL: what each row was made from, to pair it and name a cause.
with written as (
    select source_row, clean_cell(columns(* exclude (source_row, file_number, file_line, field_count))::varchar)
    from (select * exclude (row_facts), unnest(row_facts) from raw_sales)  -- noqa: AL03
)

select
    side.entry,
    sales.duplicate_key,
    struct_update(written, source_row := null::bigint) as cells,
    (sales.order_date, sales.sku, sales.quantity, sales.amount, sales.currency, sales.status)::varchar
        as cell_values,
    sales.order_date,
    sales.customer_id,
    sales.customer_name,
    sales.currency,
    sales.rate_date,
    sales.rate,
    sales.is_currency_known,
    sales.is_customer_active,
    (select any_value(sha256) from raw_files where input = 'rates') as rates_file,
    (select any_value(sha256) from raw_files where input = 'customers') as customers_file
from sale_outcomes as sales
inner join memory.side on sales.source_row = side.source_row
inner join written on sales.source_row = written.source_row
