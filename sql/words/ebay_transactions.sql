-- eBay's words in English and German.
select row_number() over () as priority, *
from (
    values
    ('column', 'Transaction date', 'Transaction creation date|Datum der Transaktionserstellung|Transaktionsdatum'),
    ('column', 'Type', 'Typ'),
    ('column', 'Order number', 'Bestellnummer|Bestellnr.'),
    ('column', 'Buyer username', 'Nutzername des Käufers'),
    ('column', 'Net amount', 'Betrag abzügl. Kosten|Nettobetrag'),
    ('column', 'Payout currency', 'Auszahlungswährung'),
    ('column', 'Payout date', 'Auszahlungsdatum'),
    ('column', 'Payout ID', 'Auszahlung Nr.|Auszahlungsnr.'),
    ('column', 'Item subtotal', 'Zwischensumme Artikel'),
    ('column', 'Shipping and handling', 'Postage and packaging|Verpackung und Versand'),
    ('column', 'Gross transaction amount', 'Transaktionsbetrag (inkl. Kosten)'),
    ('column', 'Transaction currency', 'Transaktionswährung'),
    ('column', 'Reference ID', 'Referenznummer|Referenz Nr.'),
    ('column', 'Description', 'Beschreibung'),
    ('note', 'seller', '^seller$|^verkäufer$'),
    ('type', 'order', '^order$|^bestellung$'),
    ('type', 'refund', '^refund$|^claim$|^rückerstattung$|^fall$'),
    ('type', 'payouts', '^payout$|^auszahlung$'),
    ('type', 'charge', '^charge$|^belastung$'),
    ('type', 'fees', 'fee|^andere gebühr$'),
    ('type', 'chargebacks', 'dispute'),
    ('type', 'postage', 'label|^versandetikett$'),
    ('type', 'hold', '^hold$|^einbehalt(en)?$'),
    ('type', 'other', '^transfer$|^adjustment$|^purchase$')
) as known (subject, meaning, words)
