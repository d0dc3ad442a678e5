-- The books' amounts, read and signed by the same rules as those of the sales.
-- Grain: one row per row of the books.
with spellings as (
    select distinct written_currency, written_locale, written_status, written_quantity, is_quantity_typed, marks
    from stg_book_cells
),

located as (
    select *, upper(clean_cell(written_currency)) as currency, locale_named(written_locale) as known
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
    select *, amount_digits(digits, meaning, is_amount_typed, known) as number_text
    from stg_book_cells
    left join meanings
        using (written_currency, written_locale, written_status, written_quantity, is_quantity_typed, marks)
),

totalled as (
    select
        *,
        meaning.sign * if(setting('is_books_unit_price'), line_total(number_text, quantity), to_amount(number_text))
            as written_total
    from numbers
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
    own_key,
    set_aside,
    case
        when overlong_row is not null
            then 'there is text beyond the last column. Put quotes around a value that holds the separator'
        when set_aside is not null then null
        when number_text is not null and setting('is_books_unit_price') and quantity is null
            then 'the quantity ' || quoted(written_quantity) || ' is not a number'
        when is_blank(amount_text) then 'the amount is blank. Fill it in, or give [books] a set_aside for such rows'
        when written_total is null
            then 'the amount ' || quoted(amount_text) || ' is not a number under '
                || coalesce('locale ' || known.locale, 'a blank or unknown locale')
                || '. Correct it, or give [books] a default locale or set_aside in tieout.toml'
        when currency = '' then 'the currency is blank. Fill it in, or give [books] a default for it'
    end as problem  -- why the row cannot be summed
from totalled
