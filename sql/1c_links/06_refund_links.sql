-- Each refund with its order: that of the charge which it names, else the one that it names itself, else an earlier
-- one that shows just this much as refunded.
-- Grain: one row per such refund.
with ids as (
    select row_key, role, channel, unnest(payment_ids) as id from trades where role <> 'order'
),

charge_ids as (
    select channel, id, min(order_key) as order_key
    from ids
    left join charge_links using (row_key)
    where role = 'charge'
    group by channel, id
),

by_charge as (
    select row_key, min(order_key) as order_key
    from ids
    inner join charge_ids using (channel, id)
    where role = 'refund'
    group by row_key
),

named as (
    select
        trades.*,
        coalesce(by_charge.order_key, links_by_id.order_key) as order_key,
        by_charge.row_key is not null as has_charge
    from trades
    left join by_charge using (row_key)
    left join links_by_id using (row_key)
    where role = 'refund'
),

charged as (
    select order_key, min(channel) as channel, min(currency) as currency, sum(gross) as gross
    from charge_links
    inner join trades using (row_key)
    group by order_key
),

loose as (
    select *, row_key as item, order_date as day, 0 as moment
    from named
    where order_key is null and not has_charge and not names_its_order(payment_ids) and order_date is not null
),

unmet as (
    select trades.*, row_key as item, order_date as day, 0 as moment, charged as charge
    from trades
    left join charged on trades.row_key = charged.order_key
    anti join named on trades.row_key = named.order_key
    where role = 'order' and refunded > 0 and order_date is not null
),

-- A refund that names a charge from before the files cannot be of an order whose charge is in them.
nameless_refunds as (
    select *, concat_ws(' ', channel, currency, -gross) as pair_key from loose where payment_ids = []
),

charged_orders as (
    select
        *,
        -- In another currency, only a refund of the whole charge can be known.
        concat_ws(' ', charge['channel'], charge['currency'], case
            when charge['currency'] = currency then refunded when refunded = gross then charge['gross']
        end) as pair_key
    from unmet
    where charge['channel'] is not null
),

pairs as (
    select seeker, offer from paired_in_turn('nameless_refunds', 'charged_orders', 3660, 0)
),

other_refunds as (
    select *, concat_ws(' ', processor, if(is_bound, account, ''), currency, -gross) as pair_key
    from loose
    where item not in (select seeker from pairs)
),

other_orders as (
    select *, concat_ws(' ', processor, if(is_bound, account, ''), currency, refunded) as pair_key
    from unmet
    where charge['channel'] is null and processor is not null
)

select row_key, order_key, 'id' as linked_by from named where order_key is not null
union all
select seeker as row_key, offer as order_key, 'amount' as linked_by from pairs
union all
select seeker as row_key, offer as order_key, 'amount' as linked_by
from paired_in_turn('other_refunds', 'other_orders', 3660, 0)
