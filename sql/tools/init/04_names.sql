-- What each column's name suggests. The first pattern that matches counts, and a lower rank is preferred.
with usual_names (role, rank, pattern) as (
    values
    ('order_date', 1, '(order|invoice|issue|receipt|sales?|transaction|purchase)_?(date|time|date_?time)'),
    ('order_date', 1, '(bestell|rechnungs|auftrags|beleg)datum|date_of_(order|sale|purchase)|(date_)?sold(_at|_on)?'),
    ('order_date', 2, 'date|datum|day|tag|fecha|data|date_?time|timestamp'),
    -- These days are seldom that of the sale. A name that is not listed has rank 3.
    (null, 4, '.*(due|ship|deliver|dispatch|birth|expir|updated|modified|payout|available|settle|deposit|refund).*'),
    (null, 4, '.*(fällig|liefer|versand|geburt|échéance|vencim|cancel|until|sign_?up|joined|export|print).*'),
    (null, 4, '.*(auszahlung|virement|transfer).*'),
    ('order_id', 1, 'order_id'),
    ('order_id', 2, '(order|invoice|receipt|sales?|bestell|rechnungs|auftrags|beleg)_?(id|no|nr|num.*|ref.*|code)'),
    ('order_id', 3, 'order|invoice|receipt|auftrag|rechnung|beleg|commande|facture|pedido|transaction_?(id|no|num.*)'),
    ('order_id', 4, 'ref|reference|id|no|nr|num|number'),
    ('customer_name', 1, '(customer|client|buyer|kunden?)_?name|customer|client|buyer|kunde|cliente'),
    ('customer_id', 1, '(customer|cust|client|buyer|kunden?)_?(id|no|nr|number|nummer|code)'),
    ('sku', 1, 'sku|(stock|product|item|article|artikel)_?(id|code|no|nr|number|nummer|sku)'),
    ('sku', 2, 'product|item|article|artikel|produkt'),
    ('quantity', 1, '(order_?)?(quantity|qty)(_?(ordered|sold))?|units(_?sold)?'),
    ('quantity', 1, 'menge|anzahl|quantité|cantidad|quantità'),
    ('currency', 1, '((order|invoice|transaction)_?)?currency(_?code)?|ccy|währung|devise|moneda|valuta'),
    ('status', 1, 'status'),
    ('status', 2, '(order|invoice|payment|financial)_?status'),
    ('locale', 1, 'locale')
),

listed as (
    select *, row_number() over () as line from usual_names
),

keyed as (
    select *, trim(regexp_replace(lower(name), '[ .,:*?()/_#-]+', '_', 'g'), '_') as words
    from (select unnest(names) as name, generate_subscripts(names, 1) as place from (
        select this_file('column_names') as names
    ))
)

select
    name,
    place,
    words,
    role,
    coalesce(rank, 3) as rank,
    -- It says what kind of row this is or how it went, and not what was sold, to whom, or how it was paid or sent.
    case
        when regexp_matches(words, 'payment_?type|method|card|tender|product|item_type|customer|marital|tax|zahl')
            or regexp_matches(words, 'ship|fulfil|deliver|versand') then null
        when regexp_matches(words, 'status|result|outcome|statut') then 'status'
        when regexp_matches(words, 'type|typ$|kind|state$|reporting_cat|event|action$|art$|estado|tipo|stato')
            then 'row'
    end as kind_of,
    regexp_matches(words, '(^|_)(id|no|nr|num|number|ref|check|bill|ticket|transaction|order|name)$|nummer$')
    and not regexp_matches(words, 'product|item|sku|variant|price|plan|line|phone|account|artikel')
    and not regexp_matches(words, 'customer|buyer|client|contact|user|member|kunde')
        as may_name_orders,
    names_a_discount(name) or (
        regexp_matches(
            words,
            'dis[ck]|(^|[_%])(off|less|dc?to)(_|%|$)|markdown|rebate|coupon|promo|voucher|saving|allowance|concession'
            || '|[dr][eé]duction|rabat|rabais|nachlass|skonto|escompte|ristourne|%'
        )
        and not regexp_matches(words, 'discont|code|(^|_)id$|tax|marg|profit|commission')
        and not regexp_matches(words, '(^|[_%])(vat|[cis]?gst|mwst|ust|tva|iva|btw)')
    ) as may_name_discounts,
    -- Such an amount need not be in its row's currency.
    regexp_matches(words, '(^|_)(signed|home|base|company|local|converted)(_|$)') as may_be_converted,
    list_filter(string_split(upper(words), '_'), lambda word: length(word) = 3) as short_words,
    regexp_matches(words, 'curr|ccy|währung|devise|moneda|valuta') as may_name_currencies
from keyed
left join listed on regexp_full_match(words, pattern)
qualify row_number() over (partition by name order by line) = 1
