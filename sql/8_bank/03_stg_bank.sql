-- The lines of the bank statement. A row with no date, like a total or a note, is none.
-- Grain: one row per line.
with cells as (
    select
        * replace (
            clean_cell(date) as date,
            if(paid_out is null, lower(clean_cell(direction)), null) as direction,
            coalesce(nullif(clean_cell(locale), ''), judged_locale) as locale,
            -- A statement that names no currency is in that of the payouts, or else in that of the books.
            upper(coalesce(
                nullif(clean_cell(or_default(raw_bank.currency, 'bank.defaults.currency')), ''),
                (select min(sent.currency) from sent_payouts as sent having min(sent.currency) = max(sent.currency)),
                setting('currency')
            )) as currency
        )
    from raw_bank
    where regexp_matches(raw_bank.date, '\d')
),

directed as (
    select
        *,
        direction in ('debit', 'dr', 'db', 'dbit', 'withdrawal', 'w', 'out', 'af', 's', 'soll')
        -- D is a debit beside C, and a deposit beside W.
        or (direction = 'd' and bool_or(direction = 'c') over (partition by file_number)) as is_debit
    from cells
),

sides as (
    select
        *,
        unnest([clean_cell(amount), clean_cell(coalesce(paid_out, ''))]) as cell,
        unnest([is_amount_typed, is_paid_out_typed]) as is_typed,
        unnest([is_debit, true]) as is_outgoing
    from directed
),

numbers as (
    select
        *,
        parse_date(at_midnight(date), locale) as day,
        if(cell in ('', '-', '--'), 0, parse_amount(cell, if(is_typed, 'ISO', locale), currency)) as number
    from sides
),

summed as (
    select
        source_row, file_number, date, day, text, locale, currency, overlong_row,
        coalesce(min(-abs(number)) filter (where is_outgoing and number <> 0), sum(number)) as amount,
        min(cell) filter (where number is null) as unreadable_cell
    from numbers
    group by all
)

select
    source_row,
    file_number,
    day,
    clean_cell(coalesce(text, '')) as text,
    currency,
    amount,  -- negative if it left the account
    case
        when overlong_row is not null
            then 'there is text beyond the last column. Put quotes around a value that holds the separator'
        when locale is null
            then 'the file does not show how its dates or numbers are written. '
                || 'Name that with --locale, or under [bank], like defaults = { locale = "en_GB" }'
        when unreadable_cell is not null
            then quoted(unreadable_cell) || ' is no amount in ' || currency
                || '. Correct it, or name the currency under [bank], like defaults = { currency = "EUR" }'
        when day is null and amount <> 0 then 'the date ' || quoted(date) || ' cannot be read. Correct it'
    end as problem  -- why the line cannot be used
from summed
