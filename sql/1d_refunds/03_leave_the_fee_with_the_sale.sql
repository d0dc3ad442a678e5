-- Where the row counts as its refund, it has no fee. Only a refund in full takes back tax, tips and gift cards.
-- Amends: stg_parts
-- Stored as: view
select
    parts.* replace (
        if(is_refund_inside, null, fees) as fees,
        if(is_refund_inside, null, tax_on_fees) as tax_on_fees,
        if(is_refund_inside, null, gift_cards_spent) as gift_cards_spent,
        if(is_refund_inside, if(is_in_full, -tax, null), tax) as tax,
        if(is_refund_inside, if(is_in_full, -tips, null), tips) as tips,
        if(is_refund_inside, if(is_in_full, -gift_cards, null), gift_cards) as gift_cards
    )
from stg_parts as parts
left join split_refunds using (source_row)
