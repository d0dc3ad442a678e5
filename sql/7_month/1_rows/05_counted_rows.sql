-- Each row of an export once, with its amounts made whole:
-- written_amount + fees + other + gift_cards_spent + gap = net.
-- Grain: one row per sales row of a format, less the copies, the twins and the footers.
with sales as not materialized (
    select
        source_row, file_number, is_refund, set_aside, order_date, currency, amount, refunded,
        written_date, written_currency, written_amount, is_kept, set_aside_by, export_id, order_id, reason,
        is_unknown_kind
    from written_sales
    anti join copies using (source_row)
    where set_aside_by is null or set_aside_by not in ('footer', 'twin')
),

joined as (
    select
        * replace (
            case
                when written_amount is null or set_aside_by = 'summary'
                    then coalesce(net - coalesce(fees, 0) - on_top, 0)
                -- Some rows that are no sale have their money in the net alone.
                when written_amount = 0 and not is_sale and fees is null then coalesce(net, 0)
                else written_amount
            end::decimal(18, 6) as written_amount
        ),
        coalesce(upper(payout_currency), written_currency) as paid_currency,
        -- Of a row that is paid out in another currency, only the net is known.
        net is not null and paid_currency <> written_currency as is_converted
    from (select *, coalesce(other, 0) + coalesce(gift_cards_spent, 0) as on_top from stg_parts)
    inner join sales using (source_row)
),

payout_days as (
    select payout_date, locale, parse_date(at_midnight(payout_date), locale) as payout_day
    from (select distinct unnest([payout_date, arrival_date]) as payout_date, locale from stg_parts)
    where payout_date is not null
),

unnamed_transfers as (
    select
        source_row,
        'transfer' || coalesce(' of ' || written_date, '') || coalesce(
            ' (' || nullif(row_number() over (partition by channel, written_date order by net, source_row), 1) || ')',
            ''
        ) as transfer_name
    from sales
    inner join (
        select source_row, channel, net from stg_parts where statement_line = 'payouts' and transfer_id is null
    ) using (source_row)
)

select
    source_row,
    file_number,
    channel,
    shop,  -- the channel of the order that it pays or refunds
    coalesce(
        order_key, if(joined.refunded is null, null, export_id), refund_of, nullif(order_id, '')
    ) as sale_key,  -- which a sale shares with its refunds
    order_id,
    reason,
    is_unknown_kind,
    has_balance,
    is_sale,
    is_refund,
    set_aside,
    case
        when is_kept or set_aside_by = 'period' then 'sales'
        when set_aside_by = 'link' then 'orders'
        when not is_sale then coalesce(statement_line, if(has_balance, 'other', 'none'))
        when set_aside_by is null or set_aside_by = 'settings' then 'rejected'
    end as line,  -- where the amount goes: sales, a line of the statement, or none. An audit refuses null
    order_date,
    currency,
    coalesce(amount, written_amount) as amount,
    coalesce(refunded, 0) as refunded,
    goods,
    discounts,
    shipping,
    if(shop is null, tax, null) as tax,  -- an order states its own
    if(shop is null and tax is not null, tax_names, null) as tax_names,
    if(shop is null, tips, null) as tips,
    gift_cards,
    refunds,
    written_date,
    written_currency,
    written_amount,
    coalesce(other, 0) as other,
    coalesce(gift_cards_spent, 0) as gift_cards_spent,
    money_kind,
    tax_on_fees,
    joined.fees is not null and joined.net is not null and not is_converted as states_its_sum,
    if(is_converted, 0, coalesce(joined.fees, joined.net - written_amount - on_top, 0))::decimal(18, 6)
        as fees,  -- as stated, else what the net leaves
    if(is_converted, 0, coalesce(joined.net - written_amount - joined.fees - on_top, 0))::decimal(18, 6)
        as gap,  -- not 0 if the row does not add up
    joined.net,
    if(is_converted, paid_currency, written_currency) as paid_currency,  -- of the net
    -- A payout that is named by its date is the same one however that is spelled.
    case
        when starts_with(payout, joined.payout_date) and paid.payout_day is not null
            then paid.payout_day || payout[length(joined.payout_date) + 1:]
        else payout
    end as payout,
    coalesce(paid.payout_day, if(line = 'payouts', written_date, null)) as payout_day,  -- on which it is paid
    arrived.payout_day as arrival_day,  -- at the bank, if the file states that apart
    coalesce(written_date, paid.payout_day) as day,  -- on which it counts
    paid_out,
    coalesce(transfer_id, transfer_name) as transfer_id,
    stated_total,
    stated_balance
from joined
left join unnamed_transfers using (source_row)
left join payout_days as paid on joined.payout_date = paid.payout_date and joined.locale = paid.locale
left join payout_days as arrived on joined.arrival_date = arrived.payout_date and joined.locale = arrived.locale
