-- The books' amounts, read and signed by the same rules as those of the sales.
-- Grain: one row per row of the books.
with spellings as (
    select distinct written_currency, written_locale, written_status, written_quantity, is_quantity_typed, marks
    from stg_book_cells
),

located as (
    select *, currency_code(clean_cell(written_currency)) as currency, locale_named(written_locale) as known
    from spellings
),

meanings as (
    select
        *,
        read_marks(marks, currency) as meaning,
        read_quantity(
            clean_cell(written_quantity), is_quantity_typed, known.decimal_mark, known.group_mark, known.has_lakhs
        ).number as quantity,
        list_contains(setting('refund_statuses'), lower(clean_cell(written_status))) as is_refund
    from located
),

numbers as (
    select *, meaning['sign'] as written_sign, amount_digits(digits, meaning, is_amount_typed, known) as number_text
    from stg_book_cells
    left join meanings
        using (written_currency, written_locale, written_status, written_quantity, is_quantity_typed, marks)
),

refunds as (
    select source_row, parse_amount(refunded_text, if(is_refunded_typed, 'ISO', written_locale), currency) as written
    from numbers
    where refunded_text is not null and not has_format
    union all
    select source_row, refunded_text::decimal(18, 6) as written from numbers where has_format
),

-- A ledger writes its debits with a minus sign or without. If most have one and some do not, that cannot be told.
signs as (
    select count_if(written > 0) as plus_rows, count_if(written < 0) as minus_rows from refunds
),

days as (
    select source_row, day_of(date_text, written_locale) as day
    from stg_book_cells
    where setting('cuts_books') or idless_text is not null
),

totalled as (
    select
        *,
        written * if(signs.plus_rows = 0, -1, 1) as refunded,
        written > 0 and signs.minus_rows > signs.plus_rows as has_doubtful_sign,
        case
            -- With a column each for debits and credits, one of the two is blank.
            when is_set('books.columns.refunded') and is_blank(amount_text) then 0
            when setting('is_books_unit_price') then written_sign * line_total(number_text, quantity)
            else written_sign * to_amount(number_text)
        end as written_total
    from numbers
    cross join signs
    left join refunds using (source_row)
    left join days using (source_row)
)

select
    source_row,
    file_number,
    order_id,
    currency,  -- in upper case
    case
        when refunded is not null then written_total - refunded
        when is_refund and not keeps_sign then -abs(written_total)
        else written_total
    end as amount,  -- null if unreadable
    case
        when idless_text is null then export_id
        else key_from_values(idless_text, day, date_text, written_total)
            || ' #' || row_number() over (partition by file_number, idless_text, day, date_text, written_total)
    end as export_id,
    if(has_format, '', clean_cell(written_status)) as status,  -- the books' own word
    coalesce(set_aside, case
        when setting('cuts_books') and day not between setting('first_day') and setting('last_day')
            then 'outside the period'
    end) as set_aside,
    case
        when overlong_row is not null
            then 'there is text beyond the last column. Put quotes around a value that holds the separator'
        when totalled.set_aside is not null then null
        when setting('cuts_books') and day is null and is_set('books.cut_off')
            then 'the date ' || quoted(coalesce(date_text, '')) || ' cannot be read, so cut_off cannot place the row. '
                || 'Correct it, or give [books] its order_date column and a default locale'
        when setting('cuts_books') and day not between setting('first_day') and setting('last_day') then null
        when refunded is null and refunded_text is not null
            then 'the refunded amount ' || quoted(refunded_text) || ' is not a number'
        when has_doubtful_sign
            then 'the refunded amount ' || quoted(refunded_text) || ' is positive, and most others are negative. '
                || 'Write refunds without a sign, and only their reversals with one'
        when number_text is not null and setting('is_books_unit_price') and quantity is null
            then 'the quantity ' || quoted(written_quantity) || ' is not a number'
        when is_blank(amount_text) and written_total is null
            then 'the amount is blank. Fill it in, or give [books] a set_aside for such rows'
        when written_total is null
            then 'the amount ' || quoted(amount_text) || ' is not a number under '
                || coalesce('locale ' || known.locale, 'a blank or unknown locale')
                || '. Correct it, or give [books] a default locale or set_aside in tieout.toml'
        when meaning.has_symbol_mismatch and is_currency_assumed
            then 'the amount ' || quoted(amount_text) || ' is not in ' || currency
                || '. Give [books] the right default currency'
        when currency = '' then 'the currency is blank. Fill it in, or give [books] a default for it'
    end as problem  -- why the row cannot be summed
from totalled
