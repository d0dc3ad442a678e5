-- Which currencies a symbol can stand for. A symbol with letters is read only if it is listed
-- or made from the row's own code, because the K of 15K€ and the M of 2M$ mean something else.
-- Grain: one row per symbol.
select
    symbol,  -- in upper case
    string_split(codes, ' ') as currencies  -- any other currency contradicts it
from (
    values
    ('$', 'USD ARS AUD BBD BMD BND BRL BSD BZD CAD CLP COP CUP CVE DOP FJD GYD HKD JMD KYD LRD '
        || 'MOP MXN NAD NIO NZD SBD SGD SRD TTD TWD UYU XCD'),
    ('€', 'EUR'),
    ('£', 'GBP EGP FKP GIP SHP'),
    ('¥', 'JPY CNY'),
    ('￥', 'JPY CNY'),
    ('₹', 'INR'),
    ('₨', 'INR LKR MUR NPR PKR'),
    ('₩', 'KRW'),
    ('₪', 'ILS'),
    ('₫', 'VND'),
    ('₱', 'PHP'),
    ('₺', 'TRY'),
    ('₽', 'RUB'),
    ('₴', 'UAH'),
    ('₦', 'NGN'),
    ('₸', 'KZT'),
    ('₡', 'CRC'),
    ('฿', 'THB'),
    ('US$', 'USD'),
    ('$US', 'USD'),
    ('U$S', 'USD'),
    ('A$', 'AUD'),
    ('AU$', 'AUD'),
    ('$AU', 'AUD'),
    ('C$', 'CAD NIO'),
    ('CA$', 'CAD'),
    ('$CA', 'CAD'),
    ('CAN$', 'CAD'),
    ('CDN$', 'CAD'),
    ('COL$', 'COP'),
    ('EC$', 'XCD'),
    ('HK$', 'HKD'),
    ('J$', 'JMD'),
    ('MEX$', 'MXN'),
    ('MX$', 'MXN'),
    ('N$', 'NAD'),
    ('NT$', 'TWD'),
    ('NZ$', 'NZD'),
    ('R$', 'BRL'),
    ('RD$', 'DOP'),
    ('S$', 'SGD'),
    ('$U', 'UYU'),
    ('E£', 'EGP'),
    ('£GB', 'GBP'),
    ('CN¥', 'CNY'),
    ('JP¥', 'JPY')
) as known (symbol, codes)
