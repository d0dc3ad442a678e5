-- What a format says of each row, with its channel.
-- A workspace's format may fill or blank `payout` on the payout's own row, and may leave out part_payouts.
-- Grain: one row per sales row of a format.
-- Stored as: view
with joined as (
    select
        *,
        coalesce(transfer_id, nullif(payout, '')) as own_id,
        -- The row is a payout itself if it names itself, or if other rows name it.
        -- Only a workspace's format needs that search, so is_set spares the built-in ones.
        (
            is_own_format and statement_line = 'payouts' and (
                own_id = payout or (
                    payout = '' and own_id in (select named.payout from raw_parts as named where is_set('sales.format'))
                )
            )
        ) is true as is_named_payout
    from raw_parts
    inner join (
        select
            file_number, channel, has_balance, is_own_format, states_paid_out,
            -- Shopify Payments shows only the tax that a marketplace kept. Without orders, that comes off the sale.
            provider <> 'shopify payments' or bool_or(is_shop) over () as has_its_tax
        from file_channels
        where provider is not null
    ) using (file_number)
)

select
    * exclude (
        file_number, owner, shared_ids, payment_ids, paid_through, states_paid_out, has_its_tax, own_id, is_named_payout
    )
    replace (
        if(has_its_tax, tax, null) as tax,
        -- A payout's own row is the transfer, and not one of the rows that it pays.
        if(is_named_payout, null, payout) as payout,
        if(is_named_payout, own_id, transfer_id) as transfer_id,
        -- Unless the format says how much, all of a row goes to the bank once its payout has a date.
        if(
            is_own_format and not states_paid_out and not is_named_payout and payout <> '' and payout_date <> '',
            -net,
            paid_out
        ) as paid_out
    ),
    null::varchar as order_key,  -- of the order that the row pays or refunds, if 1c_links finds one
    null::varchar as shop  -- that order's channel
from joined
