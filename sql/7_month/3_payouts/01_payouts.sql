-- Each payout, from sales to the line on the bank statement. The processor paid every row as it is
-- written, so rejects, the period and corrections change nothing here.
-- Grain: one row per channel, payout and currency.
-- Stable: payout, currency, row_count, sales, refunds, fees, other, net, stated_total, payout_date
with sums as (
    select
        channel,
        payout as payout_id,
        currency,
        sum(if(heading = 'sales', amount, 0)) as sales,
        sum(if(heading = 'refunds', amount, 0)) as refunds,
        sum(if(heading = 'fees', amount, 0)) as fees,
        sum(amount) as rows_net
    from daily_postings
    where payout is not null
    group by all
),

members as (
    select
        channel,
        payout as payout_id,
        paid_currency as currency,
        count(*) as row_count,
        max(stated_total) as stated_total,
        max(payout_day) filter (where line <> 'payouts') as payout_day,
        min(day) as first_day,
        max(day) as last_day
    from counted_rows
    where payout is not null
    group by channel, payout, paid_currency
),

-- A payout that came back has two rows of its own, of which the first says what was sent.
transfers as (
    select
        channel,
        transfer_id as payout_id,
        written_currency as currency,
        -arg_min(written_amount, (written_amount > 0, source_row)) as stated_total,
        arg_min(payout_day, (written_amount > 0, source_row)) as payout_day,
        min(arrival_day) as arrival_day,
        bool_and(payout is not null) as is_manual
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
        coalesce(rows_net, 0) as rows_net,
        coalesce(rows_net, if(members.row_count > 0, 0, transfers.stated_total)) as net,
        payout_id <> '' and (members.row_count > 0 or not is_manual) is true as pays_rows,
        first_day,
        last_day,
        arrival_day,
        coalesce(members.stated_total, transfers.stated_total) as stated_total,
        members.stated_total is not null as is_whole,
        if(payout_id = '', null, coalesce(transfers.payout_day, members.payout_day)) as payout_date,
        split_part(payout_id, ' id ', 1) as short_name
    from members
    left join sums using (channel, payout_id, currency)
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
    payout_date,  -- the day on which it is paid
    channel,
    greatest(arrival_day, payout_date) as arrival_date,  -- the day on which it reaches the bank
    first_day,  -- of its rows
    last_day,  -- of its rows
    rows_net,  -- as net, but 0 if no row names it
    pays_rows,  -- else it is a manual one, which itself comes off the balance like any row
    is_in_period(payout_date) or (
        first_day <= setting('last_day') and last_day >= setting('first_day')
    ) is true as touches_period,  -- it or one of its rows
    payout_id,  -- as in the postings
    is_whole  -- its file holds all of it, like a settlement
from joined
order by payout = '', payout, currency, channel
