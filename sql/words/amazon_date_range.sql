-- The words of Amazon's date-range report in each marketplace.
select row_number() over () as priority, *
from (
    values
    ('language', 'fr', 'French'),
    ('language', 'it', 'Italian'),
    ('language', 'es', 'Spanish'),
    ('language', 'nl', 'Dutch'),
    ('language', 'pl', 'Polish'),
    ('language', 'sv', 'Swedish'),
    ('column', 'date/time',
        'Datum/Uhrzeit|date/heure|Data/Ora:|fecha y hora|fecha/hora|日付/時間|datum/tijd|data/godzina|datum/tid'),
    ('column', 'settlement id',
        'Abrechnungsnummer|numéro de versement|Numero pagamento|identificador de pago|Id. de liquidación|決済番号'
        || '|schikkings-ID|identyfikator rozliczenia|reglerings-id'),
    ('column', 'type', 'Typ|tipo|トランザクションの種類'),
    ('column', 'order id',
        'Bestellnummer|numéro de la commande|Numero ordine|número de pedido|Id. del pedido|注文番号|bestelnummer'
        || '|identyfikator zamówienia|beställnings-id'),
    ('column', 'description', 'Beschreibung|Descrizione|descripción|説明|beschrijving|opis|beskrivning'),
    ('column', 'quantity', 'Menge|quantité|Quantità|cantidad|数量|aantal|ilość|antal'),
    ('column', 'product sales',
        'Umsätze|ventes de produits|Vendite|ventas de productos|商品売上|verkoop van producten|sprzedaż produktów'
        || '|försäljning av produkter'),
    ('column', 'product sales tax',
        'sales tax collected|Total sales tax liable(GST before adjusting TCS)|Produktumsatzsteuer'
        || '|Taxes sur la vente des produits|imposta sulle vendite dei prodotti|impuesto de ventas de productos'
        || '|商品の売上税|geïnde omzetbelasting|pobrany podatek od sprzedaży|Inkasserad moms'),
    ('column', 'shipping credits',
        'postage credits|Gutschrift für Versandkosten|crédits d''expédition|Accrediti per le spedizioni'
        || '|abonos de envío|créditos de envío|配送料|Verzendtegoeden|noty kredytowe za wysyłkę|fraktkrediter'),
    ('column', 'shipping credits tax',
        'postage credits tax|Steuer auf Versandgutschrift|taxe sur les crédits d''expédition'
        || '|imposta accrediti per le spedizioni|impuestos por abonos de envío|impuesto de abono de envío|配送料の税金'),
    ('column', 'gift wrap credits',
        'giftwrap credits|Gutschrift für Geschenkverpackung|crédits sur l''emballage cadeau'
        || '|Accrediti per confezioni regalo|abonos de envoltorio para regalo|créditos por envoltorio de regalo'
        || '|ギフト包装手数料|kredietpunten cadeauverpakking|środki na pokrycie pakowania na prezent'
        || '|krediter för presentinslagning'),
    ('column', 'giftwrap credits tax',
        'gift wrap credits tax|Steuer auf Geschenkverpackungsgutschriften|Taxes sur les crédits cadeaux'
        || '|imposta sui crediti confezione regalo|impuestos por abonos de envoltorio para regalo'
        || '|impuesto de créditos de envoltura|ギフト包装クレジットの税金'),
    ('column', 'Regulatory Fee', 'Tarifa reglamentaria'),
    ('column', 'Tax On Regulatory Fee', 'Impuesto sobre tarifa reglamentaria'),
    ('column', 'cost of points', 'Amazonポイントの費用'),
    ('column', 'promotional rebates',
        'Rabatte aus Werbeaktionen|Rabais promotionnels|Sconti promozionali|devoluciones promocionales'
        || '|descuentos promocionales|プロモーション割引額|promotiekortingen|rabaty promocyjne|kampanjrabatter'),
    ('column', 'promotional rebates tax',
        'Steuer auf Aktionsrabatte|Taxes sur les remises promotionnelles|imposta sugli sconti promozionali'
        || '|impuestos de descuentos por promociones|impuesto de reembolsos promocionales|プロモーション割引の税金'),
    ('column', 'marketplace withheld tax',
        'Marketplace Facilitator Tax|low value goods|Einbehaltene Steuer auf Marketplace'
        || '|Taxes retenues sur le site de vente|trattenuta IVA del marketplace|impuesto retenido en el sitio web'
        || '|impuesto de retenciones en la plataforma|源泉徴収税を伴うマーケットプレイス|Belasting voor marketplace-facilitator'
        || '|Skatt för marknadsplatsförmedlare'),
    ('column', 'selling fees',
        'Verkaufsgebühren|frais de vente|Commissioni di vendita|tarifas de venta|手数料|verkoopkosten'
        || '|opłaty za sprzedaż|försäljningsavgifter'),
    ('column', 'fba fees',
        'fulfilment by amazon fees|Gebühren zu Versand durch Amazon|Frais Expédié par Amazon'
        || '|Costi del servizio Logistica di Amazon|tarifas de Logística de Amazon|tarifas fba|FBA 手数料'
        || '|fba-vergoedingen|opłaty za fba|fba-avgifter'),
    ('column', 'other transaction fees',
        'Andere Transaktionsgebühren|autres frais de transaction|Altri costi relativi alle transazioni'
        || '|tarifas de otras transacciones|tarifas de otra transacción|トランザクションに関するその他の手数料'
        || '|overige transactiekosten|inne opłaty transakcyjne|övriga transaktionsavgifter'),
    ('column', 'other', 'Andere|autre|Altro|otro|その他|overige|inne|Övrigt'),
    ('column', 'total', 'Gesamt|totale|合計|totaal|suma|totalt'),
    -- A note above the header names the currency, mostly by its code.
    ('note', 'code',
        'all amounts|alle beträge|tous les montants|tutti gli importi|todos los importes|alle bedragen'
        || '|wszystkie kwoty'),
    ('currency', 'EUR', 'beträge in euro|amounts in euros?'),
    ('currency', 'JPY', '単位は円'),
    ('currency', 'SEK', 'belopp i kr'),
    ('type', 'reimbursement',
        'safe-t|reimbursement|^adjustment$|^anpassung$|^ajustement$|^ajuste$|^modifica$|^aanpassing$|^調整$'),
    ('type', 'fees',
        'fees?|advertising|subscription|^deals?$|\pL*gebühr(en)?|frais|^tarif|tarifas?|tariffa|commissione'
        || '|costo di stoccaggio|regolazione dei costi|servicekosten|serviceavgift|^注文外料金$|\pL*手数料$'),
    ('type', 'refund',
        '^refund|^chargeback refund$|guarantee claim|^liquidations adjustments$|^liquidationsanpassungen$'
        || '|^erstattung$|^erstattung_wiedereinzug$|^erstattung durch rückbuchung$|^remboursement|^rimborso$'
        || '|^reembolso|^返金$|^terugbetaling$|^återbetalning$'),
    ('type', 'order',
        '^order|^liquidations$|^liquidationen$|^bestellung|^commande$|^ordine$|^pedido$|^注文$|^bestelling$'
        || '|^zamówienie$'),
    ('type', 'payouts',
        '^(transfer|übertrag|transfert|transférer|trasferimento|transferir|trasferir|振込み|overboeking|överföring)$'),
    ('type', 'debt', '^(debt|verbindlichkeit|solde négatif|saldo negativo|saldo descubierto|deuda|skuld)$'),
    ('type', 'postage', '^(shipping services|delivery services|versanddienstleistungen)$'),
    ('type', 'other', '^others?$|^commingling vat$'),
    ('description', 'advertising', '^(cost of advertising|werbekosten|prix de la publicité|広告費用)$')
) as known (subject, meaning, words)
