-- Each charge with the order that it pays. Without an id, that is one which names the processor, has the same amount,
-- and was made or paid at most three days away.
-- Grain: one row per such charge.
with by_id as (
    select row_key, order_key from links_by_id inner join trades using (row_key) where role = 'charge'
),

unlinked as (
    select
        row_key as item,
        role,
        concat_ws(' ', processor, if(is_bound, account, ''), trades.currency, gross) as pair_key,
        processor in (select provider from file_channels where has_balance) as has_balance,
        trades.order_date as day,
        moment_of(cells.order_date) as moment,
        parts.paid_date,
        parts.locale
    from trades
    anti join by_id using (row_key)
    anti join by_id as paid on trades.row_key = paid.order_key
    inner join stg_cells as cells using (source_row)
    left join (select source_row, paid_date, locale from raw_parts where paid_date is not null) as parts
        using (source_row)
    where role <> 'refund' and processor is not null and day is not null
        and not (role = 'charge' and names_its_order(payment_ids))
),

-- A shop may take the money only when it ships. A balance has the charge on that day, and a list on the order's.
order_days as (
    select item, pair_key, day, moment, paid_date is null or not has_balance as is_likelier
    from unlinked
    where role = 'order'
    union all
    select item, pair_key, day_of(paid_date, locale) as day, moment_of(paid_date) as moment, has_balance as is_likelier
    from (select * exclude (day) from unlinked where role = 'order' and paid_date is not null)
),

orders as (
    select * from order_days where is_likelier
),

-- A charge from before the first order is more likely that of an order which the files lack, so it comes second.
charges as (
    select * from unlinked where role = 'charge' and day >= (select min(order_date) from trades where role = 'order')
),

pairs as (
    select seeker, offer from paired_in_turn('orders', 'charges', 3, 3)
),

orders_left as (
    select *
    from order_days
    where item not in (select seeker from pairs)
    qualify row_number() over (partition by item order by is_likelier) = 1
),

charges_left as (
    select * from unlinked where role = 'charge' and item not in (select offer from pairs)
)

select row_key, order_key, 'id' as linked_by from by_id
union all
select offer as row_key, seeker as order_key, 'amount' as linked_by from pairs
union all
select offer as row_key, seeker as order_key, 'amount' as linked_by
from paired_in_turn('orders_left', 'charges_left', 3, 3)
