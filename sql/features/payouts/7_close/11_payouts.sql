-- Each payout, from sales to the line on the bank statement. The processor paid every row as it is
-- written, so rejects, the period and corrections change nothing here.
-- Grain: one row per format, payout and currency.
-- Stable: payout, currency, row_count, sales, refunds, fees, other, net, stated_total
with parts as (
    select
        cells.*,
        files.format_name,
        sales.is_refund,
        coalesce(upper(cells.payout_currency), sales.currency) as paid_currency,
        -- Of a row that was paid out in another currency, only the net is known.
        if(paid_currency = sales.currency, sales.amount, null) as amount,
        if(paid_currency = sales.currency, sales.refunded, null) as refunded,
        if('net' in files.format_columns, cells.net, sales.amount) as row_net
    from raw_payout_cells as cells
    inner join written_outcomes as sales using (source_row)
    inner join raw_files as files on cells.file_number = files.file_number
    where cells.payout is not null
),

-- Of a row's copies in overlapping files, one that knows its payout wins.
counted_once as (
    select *
    from parts
    qualify rank() over (
        partition by format_name, coalesce(own_key, concat(order_id, ' ', amount))
        order by payout = '', file_number, if(own_key is null, 0, source_row)
    ) = 1
),

sums as (
    select
        format_name,
        trim(payout) as payout,
        paid_currency as currency,
        count(*) as row_count,
        coalesce(sum(amount + coalesce(refunded, 0)) filter (where is_sale and not is_refund), 0) as sales,
        coalesce(sum(if(is_refund, amount, -refunded)) filter (where is_sale), 0) as refunds,
        coalesce(sum(if(is_fee, row_net, row_net - amount)), 0) as fees,
        coalesce(sum(row_net), 0) as net,
        max(stated_total) as stated_total
    from counted_once
    group by all
)

select
    payout,  -- its id or date; blank for rows that are not paid out yet
    currency,
    row_count,  -- rows of the export
    sales,  -- before refunds and fees
    refunds,  -- negative
    fees,  -- negative
    net - sales - refunds - fees as other,  -- adjustments, promotions, labels and the like
    net,  -- the line on the bank statement
    stated_total,  -- what the file itself says that it is, if it does
    format_name
from sums
order by payout = '', payout, currency, format_name
