-- Where the row counts as its refund, it has no fee, and takes back the tax only if the refund is in full.
-- Amends: stg_parts
-- Stored as: view
select
    parts.* replace (
        if(is_refund_inside, null, fees) as fees,
        if(is_refund_inside, null, tax_on_fees) as tax_on_fees,
        if(is_refund_inside, null, gift_cards_spent) as gift_cards_spent,
        if(is_refund_inside, if(is_in_full, -tax, null), tax) as tax
    )
from stg_parts as parts
left join split_refunds using (source_row)
