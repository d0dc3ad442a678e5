-- Each row of an export once, with its amounts made whole: written_amount + fees + other + gap = net.
-- Grain: one row per sales row of a format, less the copies.
with sales as (
    select
        source_row, file_number, is_refund, set_aside, order_date, currency, amount, refunded,
        written_date, written_currency, written_amount, is_kept or is_cut_off(set_aside) as is_sold
    from written_sales
    anti join copies using (source_row)
),

joined as (
    select
        * replace (
            case
                when written_amount is null then coalesce(net - coalesce(fees, 0) - coalesce(other, 0), 0)
                -- Some rows that are no sale have their money in the net alone.
                when written_amount = 0 and not is_sale and fees is null then coalesce(net, 0)
                else written_amount
            end::decimal(18, 6) as written_amount
        ),
        coalesce(upper(payout_currency), written_currency) as paid_currency,
        -- Of a row that is paid out in another currency, only the net is known.
        net is not null and paid_currency <> written_currency as is_converted
    from raw_parts
    inner join sales using (source_row)
    where channel is not null
),

payout_days as (
    select payout_date, locale, parse_date(at_midnight(payout_date), locale) as payout_day
    from (select distinct payout_date, locale from raw_parts where payout_date is not null)
)

select
    source_row,
    file_number,
    channel,
    has_balance,
    is_sale,
    is_refund,
    set_aside,
    case
        when is_sold then 'sales'
        when is_sale then 'rejected'
        else coalesce(statement_line, case when is_fee then 'fees' when has_balance then 'other' end, 'none')
    end as line,  -- where the amount goes: sales, a line of the statement, or none
    order_date,
    currency,
    coalesce(amount, written_amount) as amount,
    coalesce(refunded, 0) as refunded,
    goods,
    discounts,
    shipping,
    tax,
    tips,
    gift_cards,
    refunds,
    written_date,
    written_currency,
    written_amount,
    coalesce(other, 0) as other,
    if(is_converted, 0, coalesce(joined.fees, joined.net - written_amount - coalesce(other, 0), 0))::decimal(18, 6)
        as fees,  -- as stated, else what the net leaves
    if(is_converted, 0, coalesce(joined.net - written_amount - joined.fees - coalesce(other, 0), 0))::decimal(18, 6)
        as gap,  -- not 0 if the row does not add up
    joined.net,
    if(is_converted, paid_currency, written_currency) as paid_currency,  -- of the net
    -- A payout that is named by its date is the same one however that is spelled.
    if(starts_with(payout, payout_date), coalesce(payout_day || payout[length(payout_date) + 1:], payout), payout)
        as payout,
    coalesce(payout_day, if(line = 'payouts', written_date, null)) as payout_day,  -- on which it reaches the bank
    paid_out,
    coalesce(transfer_id, if(line = 'payouts', 'transfer in row ' || source_row, null)) as transfer_id,
    stated_total,
    stated_balance
from joined
left join payout_days using (payout_date, locale)
