-- The rows that another file may show too, each once however many downloads have it.
-- Grain: one row per such sales row, less its copies.
select
    source_row,
    coalesce(export_id, 'row ' || source_row) as row_key,  -- which its copies share
    files.* exclude (file_number, title),
    order_id,
    order_date,
    currency,
    status,
    amount + coalesce(refunded, 0) as gross,  -- before what was refunded on the row
    refunded,
    refund_day,
    is_sale,
    is_refund,
    ids_in(shared_ids) as shared_ids,
    ids_in(payment_ids) as payment_ids,
    paid_through,
    payout_total is not null as is_summary  -- of a payout's rows
from stg_sales
inner join raw_parts using (source_row, file_number)
inner join file_channels as files using (file_number)
left join refund_days using (source_row)
where provider is not null and (is_sale or raw_parts.shared_ids is not null) and not is_shifted
    and coalesce(set_aside_by, '') not in ('footer', 'later copy')
qualify source_row = min(source_row) over (partition by row_key)
