-- Symbols that are read only on a row of their own currency, because kr or R alone could be anything.
-- Grain: one row per currency and symbol.
with spellings (currency, symbols) as (
    -- Those in use beside CLDR's.
    values ('CHF', 'Fr. SFr.'), ('CZK', 'Kc'), ('INR', 'Rs.'), ('PLN', 'zl'), ('RUB', 'руб.')
    union all
    select currency, symbols from cldr_currencies where symbols <> ''
)

select distinct
    currency,
    rtrim(upper(unnest(string_split(symbols, ' '))), '.') as symbol  -- in upper case, without a last dot
from spellings
