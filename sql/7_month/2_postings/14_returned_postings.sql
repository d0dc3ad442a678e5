-- A sale that is refunded in full has no tax, tip or gift card left to owe.
-- The last of its refunds takes back what the others did not state.
-- Grain: two rows per such sale and line, or name of its tax.
with sold as not materialized (
    select
        source_row, coalesce(shop, channel) as channel, currency, sale_key, order_date, amount, tax, tips, gift_cards,
        is_refund, is_refund or refunded > 0 as has_refund
    from counted_rows
    where line = 'sales'
),

undone as (
    select
        channel,
        currency,
        list(source_row) as source_rows,
        arg_max({ 'source_row': source_row, 'day': order_date }, (is_refund, has_refund, order_date)) as last_refund,
        sum(tax) as tax_left,
        sum(tips) as tips_left,
        sum(gift_cards) as gift_cards_left
    from sold
    where sale_key in (select refunds.sale_key from sold as refunds where refunds.has_refund)
    group by channel, currency, sale_key
    having sum(amount) = 0 and bool_or(has_refund)
),

owed as (
    select rows_of_sale.channel, rows_of_sale.currency, last_refund, line, kind, sum(amount) as amount
    from (
        select channel, currency, last_refund, unnest(source_rows) as source_row from undone where tax_left > 0
    ) as rows_of_sale
    inner join tax_postings using (source_row)
    group by all
    union all
    select channel, currency, last_refund, line, '' as kind, amount
    from (unpivot undone on tips_left as tips, gift_cards_left as gift_cards into name line value amount)
    where amount > 0
)

select
    last_refund['source_row'] as source_row,
    channel,
    currency,
    last_refund['day'] as day,
    unnest([owed.line, 'refunds']) as line,
    unnest([owed.kind, '']) as kind,
    unnest([-owed.amount, owed.amount])::decimal(18, 6) as amount,
    null::varchar as payout,
    'refunds' as heading
from owed
