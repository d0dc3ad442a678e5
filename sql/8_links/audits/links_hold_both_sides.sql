-- Each linked charge and refund stands on the line orders of its processor, in its shop's name and with its whole
-- amount, and its order is a sale of that shop. A refund comes off the shop's sales once.
with counted as (
    select
        coalesce(export_id, 'row ' || source_row) as row_key, source_row, channel, line, written_amount,
        counted_rows.amount, counted_rows.refunded
    from counted_rows
    inner join sale_outcomes using (source_row)
),

posted as (
    select source_row, channel, kind as shop, sum(amount) as posted from postings where line = 'orders' group by all
),

sides as (
    select
        links.row_key,
        links.order_key,
        if(links.stays_kept, payment.amount, payment.written_amount) as linked,
        coalesce(posted.posted, 0) as posted,
        sold.line as orders_line
    from links
    left join counted as payment using (row_key)
    left join counted as sold on links.order_key = sold.row_key and links.shop = sold.channel
    left join posted
        on payment.source_row = posted.source_row and links.channel = posted.channel and links.shop = posted.shop
    -- A refund that the checks or the settings turn down is in suspense like any such row.
    where not links.stays_kept or payment.line is distinct from 'rejected'
),

refunds as (
    select order_key as row_key, sum(refunded) as on_charges, -sum(gross) filter (where stays_kept) as on_own_rows
    from links
    where is_in_orders_currency
    group by order_key
    having on_own_rows > 0
)

select row_key, 'is not on the line orders' as fault from sides where linked is distinct from posted
union all
select order_key as row_key, 'is no sale' as fault
from sides
where coalesce(orders_line, '') not in ('sales', 'rejected')
union all
select row_key, 'has its refund twice' as fault
from refunds
inner join trades using (row_key)
inner join counted using (row_key)
where counted.refunded > greatest(greatest(trades.refunded, on_charges) - on_own_rows, 0)
