-- From here on, a code inside an amount is known if it has a rate.
-- Needs: stg_rates
create or replace macro has_rate(code) as code in (select stg_rates.currency from stg_rates);
