-- Opening balances that belong to no one channel. Any row here stops the run.
-- Grain: one row per such setting.
-- Stored as: guard
select
    case
        when currency not in (select known.currency from cldr_currencies as known)
            then quoted(currency) || ' is no currency code, as an opening balance needs. Write it like USD=200.00'
        when channels = [] then 'no export of this run has a balance that ' || name || ' could open'
        when len(channels) > 1
            then array_to_string(channels, ' and ') || ' each have a balance in ' || currency
                || '. Name the channel, like --opening-balance ' || channels[1] || '.' || currency || '=200.00'
        when count(*) over (partition by channels, currency) > 1
            then 'the opening balance of ' || channels[1] || ' in ' || currency || ' is given twice. Keep one'
    end as problem
from given_openings
qualify problem is not null
