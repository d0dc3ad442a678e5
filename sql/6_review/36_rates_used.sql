-- The rates that priced at least one row, whatever its outcome.
-- Grain: one row per currency and rate date.
-- Stable: currency, rate_date, rate, row_count
select
    totals.currency,
    totals.rate_date,  -- null for an undated rate
    sum(totals.priced_rows)::bigint as row_count,  -- rows priced at this rate
    totals.rate,  -- what one unit is worth in the books' currency
    rates.source
from outcome_totals as totals
left join stg_rates as rates
    on totals.currency = rates.currency and totals.rate_date is not distinct from rates.rate_date
where totals.priced_rows > 0
group by totals.currency, totals.rate_date, totals.rate, rates.source
order by totals.currency, totals.rate_date
