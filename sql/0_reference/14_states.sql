-- How far a row and its payout have come. A state can follow only from one of a lower stage.
-- Grain: one row per subject and state.
select
    subject,  -- row or payout
    unnest(string_split(states, ', ')) as state,  -- in lower case, with a space for _
    stage
from (
    values
    ('row', 1, 'pending, authorized, unpaid'),
    ('row', 2, 'partially paid, expired, completed - funds not yet available'),
    ('row', 3, 'paid, completed, succeeded, voided, cancelled, canceled, denied'),
    ('row', 4, 'failed, partially refunded'),
    ('row', 5, 'refunded, reversed'),
    ('payout', 0, 'pending, scheduled'),
    ('payout', 1, 'in transit'),
    ('payout', 2, 'paid'),
    ('payout', 3, 'failed, canceled')
) as known (subject, stage, states)
