-- The rows that are linked to those in the table explained_rows: an order, its charges and refunds, and their twins.
with keys as (
    select coalesce(export_id, 'row ' || source_row) as row_key
    from stg_sales
    semi join explained_rows using (source_row)
),

counted as (
    select coalesce(counted_key, row_key) as row_key from keys left join twins using (row_key)
),

orders as (
    select coalesce(order_key, row_key) as row_key from counted left join links using (row_key)
)

select source_row
from link_rows
where row_key in (select row_key from counted) or row_key in (select row_key from orders)
union
select source_row from links where order_key in (select row_key from orders)
