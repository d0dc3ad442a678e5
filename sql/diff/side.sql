-- One side of a comparison: what the outputs say of each sales row. Any release may have made the
-- side, so this reads only the stable tables.
with cleaned as (
    select
        columns(lambda name: name not in ('converted_amount', 'amount_usd')),
        coalesce(*columns('^(converted_amount|amount_usd)$')) as converted_amount
    from cleaned_sales
),

sales as (
    select
        source_row, order_id, reason, amount, currency,
        coalesce(*columns('^(converted_amount|amount_usd)$')) as converted_amount
    from sale_outcomes
)

select
    row_number() over (order by sales.source_row) as entry,
    sales.source_row,
    coalesce(cleaned.order_id, ledger.order_id, sales.order_id) as order_id,
    case
        when cleaned.source_row is not null then 'kept'
        else coalesce(ledger.reason, if(sales.reason = 'set_aside', sales.reason, 'in neither output'))
    end as outcome,
    ledger.notes,
    sales.amount as own_amount,
    sales.currency as own_currency,
    if(cleaned.source_row is null, sales.converted_amount, null) as left_out,
    cleaned.* exclude (source_row, order_id)
from sales
left join cleaned on sales.source_row = cleaned.source_row
left join reject_ledger as ledger on sales.source_row = ledger.source_row
