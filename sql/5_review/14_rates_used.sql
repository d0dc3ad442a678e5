-- The rates that priced at least one row, kept or rejected.
-- Grain: one row per currency and rate date.
select
    currency,
    rate_date,
    usd_rate,
    sum(priced_rows)::bigint as row_count  -- rows priced at this rate
from outcome_totals
where priced_rows > 0
group by currency, rate_date, usd_rate
order by currency, rate_date
