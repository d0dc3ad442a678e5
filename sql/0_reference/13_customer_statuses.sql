-- The words of a dictionary whose meaning is known. A customer with any other is inactive too.
-- Grain: one row per word.
select
    unnest(string_split(words, ', ')) as status,  -- in lower case
    is_active
from (
    values
    (true, 'active, enabled, true, t, yes, y, 1'),
    (false, 'inactive, disabled, false, f, no, n, 0'),
    (false, 'suspended, blocked, closed, archived, deleted, dormant, on hold')
) as known (is_active, words)
