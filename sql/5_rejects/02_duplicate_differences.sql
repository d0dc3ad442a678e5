-- How each duplicate differs from the row that was kept. Values are compared, not spellings.
-- Grain: one row per duplicate of a kept row.
with kept as (
    select *
    from stg_sales
    where source_row in (select distinct kept_row from duplicates)
),

copies as (
    select *
    from stg_sales
    where source_row in (select source_row from duplicates)
)

select
    duplicates.source_row,
    duplicates.kept_row,
    copy.file_number <> kept.file_number as is_in_other_file,  -- than the kept row
    copy.converted_amount - kept.converted_amount as gap,  -- between their values
    concat_ws(
        ', ',
        difference('order_id', copy.order_id, kept.order_id, ''''),
        difference('order_date', copy.order_date, kept.order_date),
        difference('customer_id', copy.customer_id, kept.customer_id, ''''),
        difference('sku', copy.sku, kept.sku, ''''),
        difference('quantity', copy.quantity, kept.quantity),
        case
            when copy.amount <> kept.amount
                then difference('amount', money_text(copy.amount), money_text(kept.amount))
        end,
        difference('currency', copy.currency, kept.currency),
        difference('status', copy.status, kept.status, '''')
    ) as differences  -- blank for an exact copy
from duplicates
left join copies as copy on duplicates.source_row = copy.source_row
left join kept on duplicates.kept_row = kept.source_row
where duplicates.kept_row is not null
