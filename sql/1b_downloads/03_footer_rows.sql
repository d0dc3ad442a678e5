-- The sums that someone added under an export: no date, no id, and the money of the file's other rows.
-- Grain: one row per such sales row.
with undated as (
    select source_row, file_number, amount + coalesce(refunded, 0) as gross
    from stg_sales
    where order_date is null and (order_id = '' or is_total_label(order_id))
),

suspects as (
    select source_row, file_number, gross, net, fees
    from stg_parts
    inner join undated using (source_row)
    where stated_total is null and (gross <> 0 or net <> 0 or fees <> 0)
),

dated as (
    select source_row, file_number, currency, amount + coalesce(refunded, 0) as gross
    from stg_sales
    where order_date is not null and file_number in (select file_number from suspects)
),

sums as (
    select file_number, sum(gross) as gross, sum(net) as net, sum(fees) as fees
    from stg_parts
    inner join dated using (source_row)
    group by grouping sets ((file_number), (file_number, currency))
)

select distinct source_row
from suspects
inner join sums using (file_number)
where (suspects.gross <> 0 and suspects.gross = sums.gross)
    or (suspects.net <> 0 and suspects.net = sums.net)
    or (coalesce(suspects.gross, 0) = 0 and suspects.net is null and suspects.fees = sums.fees)
