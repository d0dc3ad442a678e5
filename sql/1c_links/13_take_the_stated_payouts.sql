-- Beside the payouts' own rows, a row of their summary is the transfer itself.
-- Amends: stg_parts
-- Stored as: view
with stated as (
    select source_row, transfer_id as stated_id from row_links where transfer_id is not null
)

select
    parts.* replace (
        is_sale and stated_id is null as is_sale,
        if(stated_id is null, statement_line, 'payouts') as statement_line,
        coalesce(stated_id, transfer_id) as transfer_id,
        if(stated_id is null, net, paid_out) as net,
        if(stated_id is null, fees, null) as fees,
        if(stated_id is null, other, null) as other,
        if(stated_id is null, paid_out, null) as paid_out,
        if(stated_id is null, payout, null) as payout
    )
from stg_parts as parts
left join stated using (source_row)
