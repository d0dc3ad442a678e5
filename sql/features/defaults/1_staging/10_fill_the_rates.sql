-- The defaults fill the blank cells of the rates.
-- Amends: raw_rates
select
    * replace (
        or_default(currency, 'rates.defaults.currency') as currency,
        or_default(or_default(rate, 'rates.defaults.usd_rate'), 'rates.defaults.rate') as rate,
        or_default(rate_date, 'rates.defaults.date') as rate_date,
        or_default(unit, 'rates.defaults.unit') as unit
    )
from raw_rates
