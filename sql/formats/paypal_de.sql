-- PayPal activity or statement in German: completed payments received, and refunds paid, before the fee.
-- Input: sales
-- Header: (.*,)?(Typ|Beschreibung)(,.*)?
-- Needs: Netto
-- Optional: Typ, Beschreibung, Status, Uhrzeit, Zeitzone, Absender E-Mail-Adresse
with entries as (
    select
        *,
        trim(coalesce("Typ", "Beschreibung")) as kind,
        lower(coalesce("Status", 'abgeschlossen')) as state,
        regexp_matches("Brutto", '[-−(]') as is_outgoing,
        case
            when regexp_matches(kind, '(?i)einbehalt|freigabe|autorisierung|umrechnung|abbuchung|gutschrift'
                || '|überweisung|auszahlung|einzahlung|rückbuchung|storn|konflikt|gebühr|warenkorbartikel'
                || '|anforderung|aufforderung|reserve|bonus|prüfung|aufbuchung|kontobewegung|^bestellung$') then 'other'
            when regexp_matches(kind, '(?i)rückzahlung|erstattung') then 'refund'
            when regexp_matches(kind, '(?i)zahlung|spende') then 'payment'
        end as family
    from export
)

select
    source_row,
    "Transaktionscode" as order_id,
    concat("Datum", ' ' || nullif("Uhrzeit", '') || coalesce(' ' || "Zeitzone", '')) as order_date,
    'de_DE' as locale,
    "Absender E-Mail-Adresse" as customer_id,
    "Brutto" as amount,
    "Währung" as currency,
    if(family = 'refund', 'refund', 'completed') as status,
    "Transaktionscode" as duplicate_key,
    case
        when coalesce(family, 'other') = 'other' then or_blank(kind)
        -- A payment that was refunded later has a row for the refund too.
        when state <> 'abgeschlossen' and not regexp_matches(state, 'zurückgezahlt|erstattet')
            then or_blank(state) || ' ' || family
        when family = 'payment' and is_outgoing then 'purchase'
        when family = 'refund' and not is_outgoing then 'refund of a purchase'
    end as set_aside,
    family is null as is_unknown
from entries
