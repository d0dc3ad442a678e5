-- The words of the exports that come in several languages, so that one format reads them all.
-- For a column, `words` has its whole names. For a cell they are a regex, and the first line that matches counts.
select row_number() over () as priority, *
from (
    values
    ('paypal', 'column', 'Date', 'Datum|Data'),
    ('paypal', 'column', 'Time', 'Uhrzeit|Heure|Orario|Ora|Hora'),
    ('paypal', 'column', 'TimeZone', 'Time Zone|Zeitzone|Fuseau horaire|Fuso orario|Fuso horário'),
    ('paypal', 'column', 'Type', 'Typ|Tipo'),
    ('paypal', 'column', 'Description', 'Beschreibung|Descrizione|Descrição'),
    ('paypal', 'column', 'Status', 'État|Stato'),
    ('paypal', 'column', 'Currency', 'Währung|Devise|Valuta|Moeda'),
    ('paypal', 'column', 'Gross', 'Brutto|Avant commission|Brut|Lordo|Valor bruto|Bruto'),
    ('paypal', 'column', 'Fee', 'Entgelt|Gebühr|Commission|Frais|Tariffa|Tarifa'),
    ('paypal', 'column', 'Net', 'Netto|Líquido'),
    ('paypal', 'column', 'Balance', 'Guthaben|Solde|Saldo'),
    ('paypal', 'column', 'Balance Impact', 'Auswirkung auf Guthaben|Impact sur le solde|Impatto sul saldo'),
    ('paypal', 'column', 'Transaction ID',
        'Transaktionscode|Numéro de transaction|N° de transaction|Codice transazione|ID da transação'),
    ('paypal', 'column', 'From Email Address',
        'Absender E-Mail-Adresse|De l''adresse email|Indirizzo email mittente|Do e-mail'),
    ('paypal', 'column', 'Shipping and Handling Amount',
        'Postage and Packaging Amount|Versand- und Bearbeitungsgebühr|Valor do envio e manuseio'
        || '|Montant des frais d''expédition et de traitement|Importo spese di spedizione e imballaggio'),
    ('paypal', 'column', 'Sales Tax', 'VAT|GST|Umsatzsteuer|TVA|Imposte sulle vendite|IVA|Imposto sobre vendas'),
    ('paypal', 'column', 'Tip', 'Trinkgeld|Pourboire|Mancia'),
    ('paypal', 'type', 'withheld tax', 'tax collected'),
    ('paypal', 'type', 'other', 'hold|release|reserve|einbehalt|freigabe|prüfung|suspen|retenue|blocco|retenção'),
    ('paypal', 'type', 'fees', '\bfee|gebühr|^frais|^tariffa|^tarifa'),
    ('paypal', 'type', 'chargebacks', 'chargeback|dispute|^rückbuchung$|konflikt|rétrofacturation|litige'),
    ('paypal', 'type', 'refund', '^payment reversal|^zahlungsrückbuchung|^storno (di|del) pagamento'),
    ('paypal', 'type', 'other',
        'deposit|funding|add funds|debit card|gutschrift|einzahlung|aufbuchung'
        || '|virement par carte|débit sur carte|approvisionnement|sul conto paypal|versamento'),
    ('paypal', 'type', 'payouts',
        'withdraw|transfer to bank|abbuchung|auszahlung|virement standard|trasferimento avviato|prelievo'
        || '|transferidos para sua conta'),
    ('paypal', 'type', 'none',
        'authori[sz]|cart item|request|invoice (sent|rec|item)|^order$'
        || '|autorisierung|warenkorbartikel|anforderung|aufforderung|^bestellung$|autorisation|autorizza|autorização'),
    ('paypal', 'type', 'other',
        'conversion|transfer|revers|cancel|buyer credit|bonus|cash ?back|rebate'
        || '|umrechnung|überweisung|rückbuchung|storn|kontobewegung|annul|conversão'),
    -- A credit that names no payment can be a refund, a reward or a gift, so it is left to the reader.
    ('paypal', 'type', null, 'non.?reference'),
    ('paypal', 'type', 'refund', 'refund|rückzahlung|erstattung|remboursement|rimborso|reembolso'),
    ('paypal', 'type', 'payment', 'payment|donation|zahlung|spende|paiement|^don\b|pagamento|donazione|doação'),
    -- A payment that was refunded or reversed later has a row for that too.
    ('paypal', 'status', 'arrived',
        '^(completed|cleared|reversed|abgeschlossen|terminé|effectué|completat|concluíd)'
        || '|refunded|zurückgezahlt|erstattet|remboursé|rimborsat|reembolsad'),
    ('paypal', 'status', 'failed', '^(denied|failed|cancel|abgelehnt|refusé|annul|rifiutat|negad|recusad)')
) as known (format, subject, meaning, words)
