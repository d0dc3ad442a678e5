-- The currencies whose minor unit in ISO 4217 is not a hundredth.
-- Grain: one row per such currency.
select
    unnest(string_split(codes, ' ')) as currency,
    decimals  -- what an amount is rounded to
from (
    values
    (0, 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF'),
    (3, 'BHD IQD JOD KWD LYD OMR TND'),
    (4, 'CLF UYW')
) as known (decimals, codes)
