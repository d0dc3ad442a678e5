-- What one unit is worth in the books' currency, as a fraction: through the base, on one date.
-- Grain: one row per currency and date on which the books' currency has a rate too.
-- Stored as: view
with quotes as (
    select currency, rate_date, units, base_amount, min(quoted_as) as quoted_as
    from stg_rate_rows
    where currency <> base
    group by all
    union all
    select distinct base as currency, rate_date, 1 as units, 1 as base_amount, null as quoted_as
    from stg_rate_rows
)

select
    own.currency,
    own.rate_date,
    times(own.base_amount, books.units) as numerator,  -- of the rate
    times(own.units, books.base_amount) as denominator,  -- of the rate
    case
        when own.units <> 1 or books.quoted_as is not null
            then concat_ws(' and ', own.quoted_as, books.quoted_as)
    end as source  -- the file's rates behind it; null if it stands there just so
from quotes as own
inner join quotes as books
    on books.currency = setting('currency') and own.rate_date is not distinct from books.rate_date
where own.currency <> setting('currency')
