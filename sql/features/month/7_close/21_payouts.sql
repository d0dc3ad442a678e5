-- Each payout, from sales to the line on the bank statement. The processor paid every row as it is
-- written, so rejects, the period and corrections change nothing here.
-- Grain: one row per format, payout and currency.
-- Stable: payout, currency, row_count, sales, refunds, fees, other, net, stated_total, payout_date
with members as (
    select
        channel,
        payout as payout_id,
        paid_currency as currency,
        count(*) as row_count,
        sum(if(is_sale and not is_refund and is_plain, written_amount + refunded, 0)) as sales,
        sum(if(is_sale and is_plain, if(is_refund, written_amount, -refunded), 0)) as refunds,
        sum(if(line = 'fees', row_net, fees)) as fees,
        sum(row_net) as net,
        max(stated_total) as stated_total,
        max(payout_day) filter (where line <> 'payouts') as payout_day
    from (
        select
            *,
            paid_currency = written_currency as is_plain,
            coalesce(net, written_amount + fees) as row_net
        from counted_rows
        where payout is not null
    )
    group by channel, payout, paid_currency
),

-- A payout that came back has two rows of its own, of which the first says what was sent.
transfers as (
    select
        channel,
        transfer_id as payout_id,
        written_currency as currency,
        -arg_min(written_amount, (written_amount > 0, source_row)) as stated_total,
        arg_min(payout_day, (written_amount > 0, source_row)) as payout_day
    from counted_rows
    where line = 'payouts'
    group by all
),

joined as (
    select
        channel,
        payout_id,
        currency,
        coalesce(row_count, 0) as row_count,
        coalesce(sales, 0) as sales,
        coalesce(refunds, 0) as refunds,
        coalesce(fees, 0) as fees,
        coalesce(net, transfers.stated_total) as net,
        coalesce(members.stated_total, transfers.stated_total) as stated_total,
        members.stated_total is not null as is_gate,
        if(payout_id = '', null, coalesce(transfers.payout_day, members.payout_day)) as payout_date,
        split_part(payout_id, ' id ', 1) as short_name
    from members
    full join transfers using (channel, payout_id, currency)
)

select
    if(count(*) over (partition by channel, currency, short_name) = 1, short_name, payout_id)
        as payout,  -- its id or date; blank for rows that name no payout
    currency,
    row_count,  -- rows of the export that it pays
    sales,  -- before refunds and fees
    refunds,  -- negative
    fees,  -- negative
    net - sales - refunds - fees as other,  -- adjustments, labels and the like
    net,  -- what its rows add up to; the transfer itself, if no row names it
    stated_total,  -- what the file itself says was sent, if it does
    payout_date,  -- the day on which it reaches the bank
    channel as format_name,
    payout_id,  -- as in the postings
    is_gate  -- its rows must add up to the stated total
from joined
order by payout = '', payout, currency, format_name
