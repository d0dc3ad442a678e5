-- The size that a currency's rate has had since about 2000, with room to spare. It catches a rate
-- that is upside down or for a hundred units, and cannot tell 0.92 from 1.09.
-- Grain: one row per currency.
with bands (lowest, highest, codes) as (
    values
    (1.5, 7, 'BHD JOD KWD OMR'),
    (1, 1, 'USD'),
    (0.9, 1.1, 'BMD BSD PAB USDC USDT'),
    (0.7, 2.5, 'FKP GBP GIP KYD SHP'),
    (0.5, 2, 'CHF EUR'),
    (0.3, 1.25, 'AUD BAM BGN BND CAD NZD SGD'),
    (0.08, 0.8, 'AED BRL GEL ILS MYR PEN PLN QAR RON SAR TND XCD'),
    (0.03, 0.4, 'CNH CNY DKK HKD HRK MAD NOK SEK'),
    (0.008, 0.25, 'CZK LSL MXN NAD SZL THB TWD UAH UYU ZAR'),
    (0.002, 0.06, 'BDT BTN INR ISK JPY KES NPR PHP RSD RUB'),
    (0.0005, 0.02, 'CLP HUF KRW KZT LKR PKR XAF XOF'),
    (0.00005, 0.015, 'COP NGN TZS UGX'),
    (0.00001, 0.0004, 'IDR PYG VND'),
    (0.005, 0.5, 'BOB BWP DOP ETB GTQ HNL JMD MDL MKD MOP MUR MVR NIO TTD'),
    (0.0003, 0.05, 'AFN ALL AMD CRC DZD GYD IQD RWF XPF'),
    (0.00002, 0.003, 'GNF KHR LAK MGA MNT UZS'),
    (0.0002, 1, 'ARS'),
    (0.001, 0.95, 'EGP TRY')
),

pegs (anchor, codes) as (
    values
    ('USD', 'BMD BSD PAB USDC USDT'), ('GBP', 'FKP GIP SHP'), ('SGD', 'BND'), ('ZAR', 'LSL NAD SZL'),
    ('INR', 'BTN'), ('XOF', 'XAF'), ('CNY', 'CNH'), ('BGN', 'BAM')
),

currencies as (
    select unnest(string_split(codes, ' ')) as currency, lowest, highest from bands
)

select
    currencies.currency,
    currencies.lowest,  -- dollars for one unit
    currencies.highest,  -- dollars for one unit
    coalesce(pegs.anchor, currencies.currency) as at_par_with  -- what it is pegged to, one for one
from currencies
left join pegs on contains(pegs.codes, currencies.currency) and currencies.currency <> 'USD'
