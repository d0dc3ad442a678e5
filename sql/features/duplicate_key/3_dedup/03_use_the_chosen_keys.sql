-- The key of the settings overrules the order id, and a format's key too.
-- Amends: keyed_sales
-- Stored as: view
select sales.* replace (chosen.duplicate_key as duplicate_key)
from keyed_sales as sales
left join chosen_keys as chosen using (source_row)
