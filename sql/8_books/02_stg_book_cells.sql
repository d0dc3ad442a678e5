-- The books' cells that the match reads: defaults fill the blank ones, and the amount is split in two.
-- Grain: one row per row of the books.
-- Stored as: view
select
    source_row,
    file_number,
    overlong_row,
    export_id,
    idless_text,
    order_date as date_text,  -- the cell
    case
        when has_format or is_set('books.columns.refunded') then nullif(clean_cell(refunded), '')
    end as refunded_text,  -- the cell, if the settings or a format name it
    is_refunded_typed,
    has_format,
    keeps_sign,
    is_amount_typed and books.amount <> '' as is_amount_typed,
    is_quantity_typed,
    clean_cell(or_default(order_id, 'books.defaults.order_id')) as order_id,
    or_default(currency, 'books.defaults.currency') as written_currency,  -- the cell
    is_blank(currency) as is_currency_assumed,  -- by a default
    coalesce(or_default(locale, 'books.defaults.locale'), '') as written_locale,  -- the cell
    coalesce(or_default(status, 'books.defaults.status'), '') as written_status,  -- the cell
    if(setting('is_books_unit_price'), coalesce(or_default(quantity, 'books.defaults.quantity'), ''), '')
        as written_quantity,  -- the cell, if it is needed
    or_default(or_default(amount, 'books.defaults.amount'), 'books.defaults.unit_price') as amount_text,  -- the cell
    digits_of(amount_text) as digits,  -- as in stg_cells
    marks_of(amount_text, digits) as marks,  -- as in stg_cells
    case
        when is_set('books.set_aside.') then coalesce(set_aside, kind_set_aside('books', list_transform(
            setting('set_aside_rules'),
            lambda rule: named_cell(books, rule.column_name)
        )))
        else set_aside
    end as set_aside  -- why the row takes no part
from raw_books as books
