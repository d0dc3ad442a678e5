-- The rates in use that are far from their usual size, or exactly 1 with no peg to explain it.
-- Grain: one row per such currency and rate date.
select distinct
    used.currency,
    used.rate_date,
    used.rate,
    coalesce(used.rate * books.lowest >= usual.highest * 10 or used.rate * books.highest * 10 <= usual.lowest, false)
        as is_impossible  -- ten times or more outside the range
from outcome_totals as used
left join usual_rates as usual on used.currency = usual.currency
left join usual_rates as books on books.currency = setting('currency')
where used.currency <> setting('currency') and used.currency not in setting('trusted_currencies') and (
    used.rate * books.lowest > usual.highest
    or used.rate * books.highest < usual.lowest
    or (used.rate = 1 and not coalesce(usual.at_par_with = books.at_par_with, false))
)
