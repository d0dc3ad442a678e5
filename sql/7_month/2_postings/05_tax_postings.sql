-- The tax of a sale or a refund, under each name that its export gives.
-- Grain: one row per export row and name.
-- Stored as: view
with taxed as not materialized (
    select * from counted_rows where line = 'sales' and tax <> 0
),

named as (
    select source_row, pair[1] as kind, (sign(tax) * abs(pair[2]::decimal(18, 6)))::decimal(18, 6) as amount
    from (select source_row, tax, unnest(tax_names::json::varchar[][]) as pair from taxed where tax_names is not null)
),

parts as (
    select * from named
    union all
    select source_row, '' as kind, (tax - coalesce(named_tax, 0))::decimal(18, 6) as amount
    from taxed
    left join (select source_row, sum(amount) as named_tax from named group by source_row) using (source_row)
)

select
    source_row, channel, currency, order_date as day, 'tax' as line, kind, parts.amount,
    if(currency = paid_currency, payout, null) as payout,
    if(is_refund, 'refunds', 'sales') as heading
from parts
inner join taxed using (source_row)
