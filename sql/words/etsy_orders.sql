-- The British words of Etsy's sold orders.
select row_number() over () as priority, *
from (
    values
    ('column', 'Shipping', 'Delivery')
) as known (subject, meaning, words)
