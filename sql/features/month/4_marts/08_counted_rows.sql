-- Each row of an export once, with its amounts made whole: written_amount + fees + other + gap = net.
-- Grain: one row per sales row of a format, less the copies.
with later_news as (
    -- A newer download may know a payout that the row which counts does not.
    select
        copies.counted_row,
        arg_max(
            { 'payout': payout, 'payout_date': payout_date, 'paid_out': paid_out, 'locale': locale },
            (paid_out is not null, payout <> '', source_row)
        ) as news
    from raw_parts
    inner join copies using (source_row)
    where payout <> ''
    group by copies.counted_row
),

joined as (
    select
        sales.source_row,
        sales.file_number,
        sales.is_refund,
        sales.is_kept or is_cut_off(sales.set_aside) as is_sold,
        sales.set_aside,
        sales.order_date,
        sales.currency,
        sales.amount,
        coalesce(sales.refunded, 0) as refunded,
        sales.written_amount,
        sales.written_currency,
        sales.written_date,
        parts.* exclude (source_row, own_status, refund_date, doubt_flag, doubt_amount, covers_from, covers_to),
        news is not null and (parts.payout = '' or (parts.paid_out is null and news.paid_out is not null)) as is_stale,
        news
    from written_sales as sales
    inner join raw_parts as parts on sales.source_row = parts.source_row
    left join later_news on sales.source_row = later_news.counted_row
    where parts.channel is not null and sales.source_row not in (select copies.source_row from copies)
),

informed as (
    select
        * exclude (is_stale, news) replace (
            if(is_stale, news.payout, payout) as payout,
            if(is_stale, news.payout_date, payout_date) as payout_date,
            if(is_stale, news.paid_out, paid_out) as paid_out,
            if(is_stale, news.locale, locale) as locale,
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
    from joined
),

payout_days as (
    select payout_date, locale, parse_date(at_midnight(payout_date), locale) as payout_day
    from (select distinct payout_date, locale from informed where payout_date is not null)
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
    refunded,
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
    if(is_converted, 0, coalesce(informed.fees, informed.net - written_amount - coalesce(other, 0), 0))::decimal(18, 6)
        as fees,  -- as stated, else what the net leaves
    if(is_converted, 0, coalesce(informed.net - written_amount - informed.fees - coalesce(other, 0), 0))::decimal(18, 6)
        as gap,  -- not 0 if the row does not add up
    informed.net,
    if(is_converted, paid_currency, written_currency) as paid_currency,  -- of the net
    -- A payout that is named by its date is the same one however that is spelled.
    if(starts_with(payout, payout_date), coalesce(payout_day || payout[length(payout_date) + 1:], payout), trim(payout))
        as payout,
    coalesce(payout_day, if(line = 'payouts', written_date, null)) as payout_day,  -- on which it reaches the bank
    paid_out,
    transfer_id,
    stated_total,
    stated_balance
from informed
left join payout_days using (payout_date, locale)
