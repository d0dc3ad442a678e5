-- A row that is no kept sale goes to its line whole, be it a fee, a payout, an order's charge or a rejected sale.
-- Grain: one row per export row and part of it.
-- Stored as: view
select
    source_row,
    channel,
    written_currency as currency,
    if(line = 'payouts', payout_day, day) as day,
    line,
    case line
        when 'payouts' then transfer_id
        when 'orders' then shop
        else if(line in ('fees', 'other'), set_aside, '')
    end as kind,
    if(line in ('fees', 'other'), money_kind, null) as money_kind,
    written_amount - if(line = 'fees', coalesce(tax_on_fees, 0), 0) as amount,
    if(written_currency = paid_currency, payout, null) as payout,
    case when is_sale then if(is_refund, 'refunds', 'sales') when line = 'fees' then 'fees' else 'other' end as heading
from counted_rows
where line not in ('sales', 'none')
