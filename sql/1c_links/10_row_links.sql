-- What the links mean for each row and its copies.
-- Grain: one row per sales row that they touch.
select
    source_row,
    case
        when twins.report is not null then 'also in ' || twins.report
        when not links.stays_kept then if(links.role = 'refund', 'refund', 'payment') || ' of an order'
        when summaries.shop is not null then 'payment of an order'
    end as kind,  -- under which it is set aside
    case
        when summaries.transfer_id is not null then 'summary'
        when twins.report is not null then 'twin'
        when not links.stays_kept or summaries.shop is not null then 'link'
    end as cause,
    summaries.transfer_id,  -- of the payout that a summary's row then is
    links.order_key,
    coalesce(links.shop, summaries.shop) as shop,
    if(links.stays_kept, links.orders_id, null) as order_id,  -- under which a refund is kept
    refunds_left.refund_left as refunded,
    refunds_left.gift_cards_spent,
    refunds_left.refund_day
from (
    select source_row, coalesce(export_id, 'row ' || source_row) as row_key
    from stg_sales
    where coalesce(set_aside_by, '') not in ('footer', 'later copy')
)
left join twins using (row_key)
left join (select * exclude (source_row) from links) as links using (row_key)
left join refunds_left using (row_key)
left join summaries using (row_key)
where kind is not null or links.order_key is not null or refunds_left.refund_left is not null
