-- The cells that may mark a row as no sale, or as a refund that is written without a sign, and those the user named.
with patterns as (
    select
        '\b(pay ?out|transfer|withdraw|deposit|top.?up|fees?\b|commission|adjust|reserve|hold\b|conversion|void|cancel'
        || '|fail|declin|denied|reject|expire|draft|delete|chargeback|dispute|revers|estimate|quote|test\b|total'
        || '|auszahlung|gebühr|storn|annul|anulad|virement|frais|comisi|uitbetaling|geannuleerd)' as no_sale,
        'refund|\breturn(s|ed)?\b|credit( ?(note|memo)|$)|erstatt|gutschrift|retour|rembours|avoir|reembols|devolu'
            as refund,
        -- In a column of any other name, a word counts only if it is the whole cell.
        'pay ?outs?( \D*)?|fees?|void(ed)?|cancell?ed|failed|declined|chargeback|withdrawal|auszahlung|storniert'
        || '|(\pL+ )?refund(ed)?|return(ed)?' as unmistakable,
        '(is_)?(void(ed)?|cancell?ed|failed|deleted|refund(ed)?|return(ed)?|test)' as switch,
        -- A column with one of these says what a row is, so its other words are in doubt.
        '(sales? )?(sales?|order|invoice|receipt|charge)|verkauf|rechnung|vente|facture|venta' as sale,
        -- A sale may be in these states too.
        'unpaid|open|sent|overdue|awaiting .*|partially[ _].*|processing|approved|authori[sz]ed|confirmed|ok'
            as harmless
),

texts as (
    select
        name,
        shape,
        kind_of,
        -- A column like Voided says it by its name.
        case
            when regexp_full_match(words, switch) and lower(highest) in ('yes', 'y', 'true', 't', 'x', '1')
                then regexp_replace(words, '^is_', '')
            when not regexp_matches(shape, '\d') then lower(shape)
        end as word,
        regexp_full_match(word, sale)
        or replace(replace(word, '_', ' '), '-', ' ') in (select status from sale_statuses) as is_sale
    from shapes
    inner join names using (name)
    cross join patterns
),

worded as (
    select
        name,
        shape,
        word,
        kind_of is not null and not regexp_full_match(word, harmless)
        and count(*) over same_column between 2 and 20
        and (kind_of = 'status' or bool_or(is_sale) over same_column) as is_unknown
    from texts
    cross join patterns
    where word is not null
    window same_column as (partition by name)
    qualify not is_sale and (
        kind_of is not null or regexp_full_match(word, unmistakable) or is_total_word(word)
        or (is_total_label(word) and regexp_extract(word, '\pL+$') in (select known.word from date_words as known))
    )
),

named as (
    select source_row, name, cell, list_contains(getvariable('set_aside'), name || '=' || cell) is true as is_set_aside
    from cells
    where list_contains(list_concat(getvariable('set_aside'), getvariable('refunds')), name || '=' || cell)
),

standing as (
    select *, source_row not in (select named.source_row from named where is_set_aside) as is_counted
    from sale_rows
    where not is_total
),

marked as (
    select
        name,
        cell,
        min(word) as word,
        bool_or(is_unknown) as is_unknown,
        list(source_row) as source_rows,
        count(*) filter (where is_counted and money <> 0) as money_rows,
        count(*) filter (where is_counted and money > 0 and not is_proved_refund) as positive_rows,
        list_contains(getvariable('set_aside'), name || '=' || cell) is true as is_set_aside,
        list_contains(getvariable('refunds'), name || '=' || cell) is true as is_refund
    from cells
    left join worded using (name, shape)
    inner join standing using (source_row)
    where word is not null or cell in (select named.cell from named)
    group by name, cell
)

select
    name,
    cell,
    source_rows,
    is_set_aside,
    is_refund,
    case
        when word is null or money_rows = 0 or is_set_aside or is_refund or word like 'partially%' then []
        when regexp_matches(word, refund) and positive_rows = 0 then []
        -- The row may be the refund, or the sale that came to nothing.
        when regexp_matches(word, 'refunded|returned') then ['set_aside', 'refunds']
        when regexp_matches(word, refund) then ['refunds']
        when regexp_matches(word, no_sale) or is_total_word(word) or is_unknown or positive_rows = 0 then ['set_aside']
        else []
    end as questions
from marked
cross join patterns
