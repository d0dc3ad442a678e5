-- Rows that look like a report's totals. Each is flagged, and one that sums other rows is never kept.
-- Grain: one row per such sales row.
with suspects as (
    select source_row, order_id, order_date, customer_id, amount
    from stg_sales
    where set_aside is null and (
        order_id = '' or order_date is null
        or if(may_be_total(order_id), is_total_label(order_id), false)
        or if(may_be_total(sku), is_total_word(sku), false)
        or if(may_be_total(customer_id), is_total_word(customer_id), false)
    )
),

labels as (
    select
        source_row,
        list_bool_or([unpack(is_total_word(columns(* exclude (source_row))))]) as has_word,
        list_bool_or([unpack(is_total_label(columns(* exclude (source_row))))]) as has_label
    from raw_export
    where source_row in (select source_row from suspects)
)

select source_row
from suspects
inner join labels using (source_row)
where has_word
    or is_total_label(order_id)
    or (order_id = '' and (has_label or (order_date is null and customer_id = '' and amount is not null)))
