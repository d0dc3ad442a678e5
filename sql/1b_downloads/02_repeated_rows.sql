-- The rows that an export has more than once, as overlapping downloads do, each with how far it had come.
-- Grain: one row per such sales row.
with repeated as (
    select export_id from stg_sales where not starts_with(export_id, 'row ') group by export_id having count(*) > 1
),

repeated_sales as (
    select * from stg_sales semi join repeated using (export_id)
),

staged as (
    select
        sales.*,
        parts.is_sale,
        parts.net,
        parts.doubt_flag,
        coalesce(own.stage, if(parts.is_sale, 3, 1)) as stage,
        coalesce(paid.stage, if(parts.payout <> '', 2, -1)) as payout_stage,
        parse_date(at_midnight(parts.payout_date), parts.locale) as payout_day
    from stg_parts as parts
    inner join repeated_sales as sales using (source_row)
    left join states as own on own.subject = 'row' and own.state = replace(lower(parts.own_status), '_', ' ')
    left join states as paid on paid.subject = 'payout' and paid.state = replace(lower(parts.payout_status), '_', ' ')
)

select
    source_row,
    file_number,
    export_id,
    order_id,
    order_date,
    currency,
    amount + coalesce(refunded, 0) as gross,  -- before what was refunded on the row
    net,
    is_sale,
    stage,
    coalesce(refunded, 0) as refunded,
    -- A failed payout is sent again on a later day. The last two make the choice the same in any order of files.
    rank() over (
        partition by export_id order by
            stage desc, coalesce(staged.refunded, 0) desc, payout_stage > 0 desc, payout_day desc nulls last,
            payout_stage desc, doubt_flag asc nulls last, amount is null asc, order_date asc nulls last
    ) = 1 as is_latest  -- no copy has come further
from staged
