-- The rows of such a payout went to the bank on the day that they state.
-- Amends: stg_parts
-- Stored as: view
with overtaken as (
    select source_row, made_payout
    from raw_parts
    inner join overtaken_payouts using (file_number, payout, payout_status)
)

select
    parts.* replace (
        if(made_payout is null or payout is null, payout, made_payout) as payout,
        if(made_payout is null or payout is null, paid_out, -net) as paid_out
    )
from stg_parts as parts
left join overtaken using (source_row)
