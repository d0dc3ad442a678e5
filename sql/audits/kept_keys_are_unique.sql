-- No two cleaned rows share an order id, or the duplicate key that the settings name.
with kept_keys as (
    select order_id as duplicate_key
    from cleaned_sales
    where getvariable('sales_facts').are_ids_unique
    union all
    select duplicate_key
    from keyed_sales
    where not getvariable('sales_facts').are_ids_unique and source_row in (select source_row from cleaned_sales)
)

select
    duplicate_key,
    count(*) as times_kept
from kept_keys
group by duplicate_key
having count(*) > 1
