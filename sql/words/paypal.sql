-- PayPal's words in English, German, French, Italian, Portuguese, Dutch, Spanish and Japanese.
select row_number() over () as priority, *
from (
    values
    ('column', 'Date', 'Datum|Data|Fecha|日付'),
    ('column', 'Time', 'Uhrzeit|Heure|Orario|Ora|Hora|Tijd|時間'),
    ('column', 'TimeZone', 'Time Zone|Zeitzone|Fuseau horaire|Fuso orario|Fuso horário|Tijdzone|Zona horaria|タイムゾーン'),
    ('column', 'Type', 'Typ|Tipo|タイプ'),
    ('column', 'Description', 'Beschreibung|Descrizione|Descrição|Omschrijving|Descripción'),
    ('column', 'Status', 'État|Stato|Estado|ステータス'),
    ('column', 'Currency', 'Währung|Devise|Valuta|Moeda|Divisa|通貨'),
    ('column', 'Gross', 'Brutto|Avant commission|Brut|Lordo|Valor bruto|Bruto|合計'),
    ('column', 'Amount', 'Importo'),
    ('column', 'Fee', 'Fees|Entgelt|Gebühr|Commission|Frais|Tariffa|Tariffe|Tarifa|Kosten|Comisión|手数料'),
    ('column', 'Net', 'Total|Netto|Totale|Líquido|Neto|正味'),
    ('column', 'Balance', 'Guthaben|Solde|Saldo|残高'),
    ('column', 'Balance Impact',
        'Auswirkung auf Guthaben|Impact sur le solde|Impatto sul saldo|Effect op saldo|残高への影響'),
    ('column', 'Transaction ID',
        'Transaktionscode|Numéro de transaction|N° de transaction|Codice transazione|ID da transação'
        || '|Transactiereferentie|Id. de transacción|取引ID'),
    ('column', 'From Email Address',
        'Absender E-Mail-Adresse|De l''adresse email|Indirizzo email mittente|Do e-mail|Van e-mailadres'
        || '|Correo electrónico del remitente|送信者メールアドレス'),
    ('column', 'To Email Address',
        'Empfänger E-Mail-Adresse|À l''adresse email|Indirizzo email destinatario|Para e-mail|受信者メールアドレス'),
    ('column', 'Invoice Number',
        'Invoice ID|Rechnungsnummer|Numéro de facture|Número da fatura|Factuurreferentie|Id. de factura|請求書番号'),
    ('column', 'Reference Txn ID',
        'Zugehöriger Transaktionscode|Numéro de la transaction de référence|Codice transazione di riferimento'
        || '|ID txn. de referência|Id. de referencia de trans.|リファレンス トランザクションID'),
    ('column', 'Shipping and Handling Amount',
        'Postage and Packaging Amount|Versand- und Bearbeitungsgebühr'
        || '|Montant des frais d''expédition et de traitement|Montant des frais de livraison et de traitement'
        || '|Importo spese di spedizione e imballaggio|Valor do envio e manuseio|Verzendkosten'
        || '|Importe de envío y manipulación|配送および手数料の額'),
    ('column', 'Sales Tax',
        'VAT|GST|Umsatzsteuer|TVA|Imposte sulle vendite|IVA|Imposto sobre vendas|Btw|Impuesto de ventas|消費税'),
    ('column', 'Tip', 'Trinkgeld|Mancia'),
    -- These can be a refund, a reward or a transfer, so they are left to the reader.
    ('type', null, 'non.?reference|auszahlung|einzahlung'),
    ('type', 'withheld tax', 'tax collected'),
    ('type', 'refund', '^payment reversal|^instant payment review \(ipr\) reversal$|^reversión de pago$'),
    ('type', 'hold', 'hold|release|reserve|(guthaben)?einbehaltung|suspension|suspendu|déblocage|blocco|retención'),
    ('type', 'fees', 'fees?|^konfliktgebühr$|^reversión de comisión$'),
    ('type', 'chargebacks', 'chargeback|dispute|contracargo'),
    ('type', 'purchase', 'debit card transaction|^paypal debit card withdrawal'),
    ('type', 'bonus', 'bonus|cash ?back|rebate'),
    ('type', 'deposit',
        'deposit|funding|add funds|funds added|charge from credit card|buyer credit'
        || '|gutschrift|bankgutschrift|aufbuchung'
        || '|zahlungsquelle|^allgemeine abbuchung von kreditkarte$|virement par carte|débit sur carte'
        || '|approvisionnement|sul conto paypal|versamento|deposito|depósito|kaartstorting|bankstorting'
        || '|クレジットカードによる一般の入金'),
    ('type', 'payouts',
        'withdraw|withdrawal|auto-sweep|transfer to bank|abbuchung|^virement standard$|^retrait initié'
        || '|^trasferimento avviato|prelievo|transferidos para sua conta|retirada|^retiro general'
        || '|^algemene opname$'),
    ('type', 'none',
        '(re)?authori[sz]ation|cart item|request|invoice (sent|received|item)|^order$|autorisierung|anforderung'
        || '|autorisation|autorizzazione|autorisatie'),
    ('type', 'conversion', 'conversion|währungsumrechnung|conversione|conversão|valutaomrekening|conversión'),
    ('type', 'other', 'transfer|reversal|cancell?ed|cancellation|^pending balance payment$|interne kontobewegung'),
    ('type', 'refund', 'refund|rückzahlung|remboursement|rimborso|reembolso|terugbetaling'),
    ('type', 'payment',
        'payment|donation|\pL*zahlung$|^zahlung|^paiement|^don|^pagamento|betaling|^pago|ウェブペイメント'),
    -- A payment that was refunded or reversed later has a row for that too.
    ('status', 'arrived',
        '^completed|^cleared|^reversed|refunded|abgeschlossen|terminé|completata|concluído|voltooid|completado'
        || '|revertido|完了'),
    ('status', 'failed',
        '^denied|^refused|^failed|^cancell?ed|storniert|annulé|geweigerd|geannuleerd|mislukt|declinado'),
    ('impact', 'memo', 'memo|mémo|promemoria')
) as known (subject, meaning, words)
