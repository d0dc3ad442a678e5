-- The statuses that make an amount negative, unless the settings name others.
-- Grain: one row per status.
select status  -- in lower case
from (
    values
    ('refund'),
    ('refunded'),
    ('return'),
    ('returned')
) as known (status)
