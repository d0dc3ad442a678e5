-- A sale that is refunded in full has no tax left. The last of its refunds takes back what the others did not state.
-- Grain: two rows per such sale and name of its tax.
with sold as not materialized (
    select
        source_row, coalesce(shop, channel) as channel, currency, sale_key, order_date, amount, tax, is_refund,
        is_refund or refunded > 0 as has_refund
    from counted_rows
    where line = 'sales'
),

undone as (
    select
        channel,
        currency,
        list(source_row) as source_rows,
        arg_max({ 'source_row': source_row, 'day': order_date }, (is_refund, has_refund, order_date)) as last_refund
    from sold
    where sale_key in (select refunds.sale_key from sold as refunds where refunds.has_refund)
    group by channel, currency, sale_key
    having sum(amount) = 0 and bool_or(has_refund) and sum(tax) > 0
),

taxes as (
    select rows_of_sale.channel, rows_of_sale.currency, last_refund, kind, sum(amount)::decimal(18, 6) as tax
    from (select channel, currency, last_refund, unnest(source_rows) as source_row from undone) as rows_of_sale
    inner join tax_postings using (source_row)
    group by all
)

select
    last_refund['source_row'] as source_row,
    channel,
    currency,
    last_refund['day'] as day,
    unnest(['tax', 'refunds']) as line,
    unnest([kind, '']) as kind,
    unnest([-tax, tax]) as amount,
    null::varchar as payout,
    'refunds' as heading
from taxes
