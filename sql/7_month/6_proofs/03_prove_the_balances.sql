-- No day of the period may be known to be missing, and a given opening must be the one that the files prove.
-- Amends: gates
select * from gates
union all
select unnest(failed_proof(
    'missing-rows', null, channel || ' ' || first_day,
    'rows of ' || title || ' are missing from ' || first_day || ' to ' || last_day || ', as ' || cause,
    'Add a download of those days. If the files are of two accounts, give each its --channel'
))
from coverage_gaps
inner join (select channel, title from channels) using (channel)
union all
select unnest(failed_proof(
    'stale-download', currency, channel || ' unpaid ' || seen_until,
    'a download of ' || title || ' ends with ' || in_words(recent_net, currency) || ' unpaid, and later payouts '
    || 'do not show which of them paid it',
    'Download the days from ' || stale_downloads.first_day || ' to ' || seen_until
    || ' again, or leave that download out if it is older than last month''s'
))
from stale_downloads
inner join (select channel, title from channels) using (channel)
where hides_the_closing
union all
select unnest(failed_proof(
    'opening-balance', currency, channel || ' opening',
    'the opening of ' || title || ' is given as ' || in_words(given_opening, currency) || ', but the files prove '
    || money_text(opening) || ', which is ' || money_text(abs(opening - given_opening)) || ' apart',
    'Give last month''s download too, since it holds the rows that were still unpaid'
))
from balances
inner join channels using (channel)
where given_opening <> opening
