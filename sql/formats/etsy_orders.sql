-- Etsy sold orders: every row's Order Total.
-- Dates are month first in every country, and no order is from before this century.
-- Input: sales
-- Optional: Buyer User ID, SKU, Number of Items
-- Needs: Order Value
select
    source_row,
    "Order ID" as order_id,
    coalesce(parse_date("Sale Date", 'en_US')::varchar, nullif("Sale Date", '') || ' (month first)') as order_date,
    shown_locale('', "Order Total") as locale,
    "Buyer User ID" as customer_id,
    "SKU" as sku,
    coalesce(nullif("Number of Items", ''), '1') as quantity,
    "Order Total" as amount,
    "Currency" as currency,
    'paid' as status,
    "Order ID" as duplicate_key
from export
