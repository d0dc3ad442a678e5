-- The words by which a file says what a row is, as regular expressions.
select
    '\b(pay ?out|transfer|withdraw|deposit|top.?up|fees?\b|commission|adjust|reserve|hold\b|conversion|void|cancel'
    || '|fail|declin|denied|reject|expire|draft|delete|chargeback|dispute|revers|estimate|quote|test\b|total'
    || '|auszahlung|gebühr|storn|annul|anulad|virement|frais|comisi|uitbetaling|geannuleerd)' as no_sale,
    'refund|\breturn(s|ed)?\b|credit( ?(note|memo)|$)|erstatt|gutschrift|retour|rembours|avoir|reembols|devolu'
        as refund,
    -- These count in any column, whatever its name, if they are the whole cell.
    'pay ?outs?( \D*)?|fees?|void(ed)?|cancell?ed|failed|declined|chargeback|withdrawal|auszahlung|storniert'
    || '|(\pL+ )?refund(ed)?|return(ed)?' as unmistakable,
    -- The name of a column that holds yes or no.
    '(is_)?(void(ed)?|cancell?ed|failed|deleted|refund(ed)?|return(ed)?|test)' as switch,
    '(sales? )?(sales?|order|invoice|receipt|charge)|verkauf|rechnung|vente|facture|venta' as sale,
    -- A sale may be in these states too.
    'unpaid|open|sent|overdue|awaiting .*|partially[ _].*|processing|approved|authori[sz]ed|confirmed|ok' as harmless
