-- The words of Etsy's monthly statement in English and German, which keeps most of the English types.
select row_number() over () as priority, *
from (
    values
    ('column', 'Date', 'Datum'),
    ('column', 'Type', 'Art'),
    ('column', 'Title', 'Titel'),
    ('column', 'Currency', 'Währung'),
    ('column', 'Amount', 'Betrag'),
    ('column', 'Fees & Taxes', 'Gebühren & Steuern'),
    ('column', 'Net', 'Netto'),
    ('type', 'sale', '^sale$'),
    ('type', 'refund', '^refund$'),
    ('type', 'buyer fee', '^buyer fee$'),
    ('type', 'tax', '^tax$'),
    ('type', 'vat', '^vat$|^gst$'),
    ('type', 'advertising', '^marketing$'),
    ('type', 'fees', 'fee|^listing$|^transaction$|^subscription$'),
    ('type', 'payouts', '^deposit$|^überweisung$'),
    ('type', 'charge', '^payment$'),
    ('type', 'postage', 'shipping|postage|delivery'),
    ('type', 'hold', 'reserve')
) as known (subject, meaning, words)
