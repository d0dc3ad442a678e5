-- The orders of the shops, and the charges and refunds of the processors. Each takes over what only its twin knows.
-- Grain: one row per such row of link_rows.
with inherited as (
    select counted_key as row_key, flatten(list(payment_ids)) as twins_ids, max(refund_day) as twins_refund_day
    from twins
    inner join link_rows using (row_key)
    where payment_ids <> []
    group by counted_key
),

providers as (
    select distinct account, provider, is_shop from file_channels where provider is not null
),

methods as (
    select paid_through, arg_min(provider, (instr(words, provider), provider)) as processor
    from (select distinct paid_through, replace(lower(paid_through), '_', ' ') as words from link_rows)
    inner join providers on not is_shop and contains(words, provider)
    group by paid_through
),

sorted as (
    select
        *,
        case when is_shop then 'order' when is_refund then 'refund' when gross > 0 then 'charge' end as role,
        if(is_shop, methods.processor, provider) as paid_by
    from link_rows
    anti join twins using (row_key)
    left join inherited using (row_key)
    left join methods using (paid_through)
    where is_sale and gross is not null and not is_summary
)

select
    source_row,
    row_key,
    role,  -- order, charge or refund
    channel,
    account,
    paid_by as processor,  -- of an order, the one among the files that it names
    exists(
        select 1 from providers as other
        where other.account = sorted.account and if(sorted.is_shop, other.provider = paid_by, other.is_shop)
    ) as is_bound,  -- its account has the other side too, so it is linked within that
    order_id,
    order_date,
    currency,
    status,
    gross,
    refunded,
    coalesce(refund_day, twins_refund_day) as refund_day,  -- of what was refunded on the row, if a file dates it
    list_distinct(list_concat(payment_ids, twins_ids)) as payment_ids,
    paid_through
from sorted
where role is not null
