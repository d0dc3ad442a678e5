-- An order id that is kept from exports of different formats, and is not linked, may count twice.
-- Amends: flagged_rows
with shared as (
    select sales.order_id
    from sale_outcomes as sales
    inner join raw_files as files on sales.file_number = files.file_number
    where sales.is_kept and sales.order_id <> '' and sales.amount > 0 and not sales.is_refund
    group by sales.order_id
    having min(coalesce(files.format_name, '')) <> max(coalesce(files.format_name, ''))
)

select * from flagged_rows
union all
select unnest(flagged(sales, 'in_two_exports'))
from sale_outcomes as sales
where is_kept and not is_refund and order_id in (select order_id from shared)
