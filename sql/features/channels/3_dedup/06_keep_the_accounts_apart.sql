-- Rows of two accounts are never the same order.
-- Amends: keyed_sales
-- Stored as: view
select sales.* replace (coalesce(files.account || ': ', '') || sales.duplicate_key as duplicate_key)
from keyed_sales as sales
left join file_channels as files using (file_number)
