-- Rates in use that are upside down or for many units. Any row here stops the run.
-- Grain: one row per such currency.
-- Stored as: guard
select
    'the rates make 1 ' || currency || ' worth ' || money_text(min_by(rate, coalesce(rate_date, date '1900-01-01')))
    || ' ' || setting('currency') || coalesce(' on ' || min(rate_date), '')
    || ', which is ten times or more outside its usual range. Correct the rate, or say under [rates] in tieout.toml '
    || 'how it is meant: inverted = true if the rates are units for one ' || setting('rate_base')
    || ', or trusted = ["' || currency || '"] if it is right' as problem
from doubtful_rates
where is_impossible
group by currency
