-- Shopify orders: one sale for each order, its Total less its Refunded Amount.
-- An order's fields stand on its first line only. `refunded` marks the original sale.
-- Input: sales
-- Needs: Lineitem quantity
-- Optional: Email
select
    source_row,
    "Name" as order_id,
    "Created at" as order_date,
    shown_locale("Created at", "Total") as locale,
    "Email" as customer_id,
    "Total" as amount,
    "Refunded Amount" as refunded,
    coalesce(nullif("Currency", ''), max("Currency") over (partition by "Name")) as currency,
    "Financial Status" as status,
    "Name" as duplicate_key,
    case
        when "Total" = '' and "Financial Status" = '' then 'further line of an order'
        when lower("Financial Status") in ('voided', 'expired') then lower("Financial Status") || ' order'
    end as set_aside
from export
