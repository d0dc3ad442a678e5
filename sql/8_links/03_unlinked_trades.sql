-- Beside a shop's orders: the charges and refunds that are linked to none of them.
-- Grain: one row per such row of trades.
-- Stored as: view
select trades.*
from trades
anti join links using (row_key)
where role <> 'order' and exists (select 1 from file_channels where is_shop)
