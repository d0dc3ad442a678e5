-- What the input files turned out to be. Other SQL reads it as fact('name').
-- Grain: one row.
-- Stored as: constant
with sales_files as (
    select * from raw_files where input = 'sales'
),

given as (
    select list(input) as inputs from raw_files
)

select
    sum(data_rows)::bigint as row_count,  -- of sales
    count(*) > 1 as has_several_files,  -- of sales
    count(distinct coalesce(format_name, '')) > 1 as has_several_formats,  -- among those
    if(
        setting('has_own_key'),
        setting('key_columns') = ['order_id'],
        not bool_or('duplicate_key' in format_columns or 'order_id' in left_out)
    ) as is_keyed_by_order_id,  -- no two kept rows have the same order id
    bool_or(len(ignored_columns || named_columns) > 0) as has_unread_columns,  -- beside those that are cleaned
    bool_or('payout' in format_columns) as has_payouts,  -- an export says how rows were paid out
    bool_or('customers' in inputs) as has_customers,  -- a dictionary was read
    bool_or('rates' in inputs) as has_rates,  -- a rates file was read
    exists(select 1 from raw_rates where or_default(rate_date, 'rates.defaults.date') is not null)
        as has_rate_dates,  -- it has a date column
    has_customers and not bool_or('customer_id' in left_out) as checks_customers  -- on every row
from sales_files
cross join given
