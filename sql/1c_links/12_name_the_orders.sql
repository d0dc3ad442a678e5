-- A linked row knows its order, and an order what a gift card paid of it.
-- Amends: stg_parts
-- Stored as: view
select
    parts.* replace (
        links.order_key as order_key,
        links.shop as shop,
        coalesce(links.gift_cards_spent, parts.gift_cards_spent) as gift_cards_spent
    )
from stg_parts as parts
left join row_links as links using (source_row)
