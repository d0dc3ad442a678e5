-- The bank statement's cells under tieout's names, as written. Of a column's usual names, the first one found counts.
-- Grain: one row per data row.
-- Input: bank
-- Dates: date
-- Money: amount, paid_out
select
    source_row,  -- the row's number among the data rows, from 1
    columns(cell('date', also := [
        'posting_date', 'posted_date', 'post_date', 'date_posted', 'booking_date', 'transaction_date', 'completed_date',
        'value_date', 'buchungstag', 'buchungsdatum', 'datum', 'fecha', 'data'
    ])) as date,  -- on which the bank booked it
    columns(optional_cell('text', also := [
        'description', 'transaction_description', 'narrative', 'details', 'memo', 'payee', 'name', 'reference',
        'verwendungszweck', 'buchungstext', 'libellé', 'omschrijving', 'concepto'
    ])) as text,  -- shown, and never matched
    columns(cell('amount', also := [
        'paid_in', 'money_in', 'credit', 'credits', 'credit_amount', 'deposit', 'deposits', 'transaction_amount',
        'value', 'betrag', 'haben', 'montant', 'crédit', 'bedrag', 'importe', 'importo'
    ])) as amount,  -- signed, or only what was paid in
    columns(optional_cell('paid_out', also := [
        'money_out', 'debit', 'debits', 'debit_amount', 'withdrawal', 'withdrawals', 'soll', 'débit'
    ])) as paid_out,
    columns(optional_cell('direction', also := [
        'debit/credit', 'credit/debit', 'debit_or_credit', 'credit_or_debit', 'dr/cr', 'cr/dr', 'direction',
        'credit_debit_indicator', 'af_bij', 'soll/haben', 'soll/haben-kennzeichen', 's/h', 'transaction_type', 'type'
    ])) as direction,  -- where the amounts have no sign
    columns(optional_cell('currency', also := ['währung', 'devise'])) as currency,
    columns(optional_cell('locale')) as locale,
    this_file('locale') as judged_locale,  -- from the file
    is_number(_cell_types, 'amount') as is_amount_typed,  -- stored as a number: no locale applies
    is_number(_cell_types, 'paid_out') as is_paid_out_typed,  -- the same
    this_file('file_number') as file_number,  -- as in raw_files
    _overlong_row as overlong_row  -- the whole row, if it has text beyond the last column
from file_rows
