-- The rejected rows beside their cells and the facts that notes quote.
-- Grain: one row per rejected sales row.
-- Stored as: view
with cells as (
    -- A duplicate's cells are all readable, so no note quotes them.
    select * from stg_cells where source_row in (select source_row from rejected_sales where kept_row is null)
),

worded_locales as (
    select
        written_locale,
        date_order,
        '1' || group_mark || '234' || decimal_mark || '56' as number_example,  -- as the row's locale writes it
        case
            when is_locale_known then ' under locale ' || locale
            when locale = '' then ' under a blank locale'
            else ' under the unknown locale ' || quoted(locale)
        end as under_locale  -- the row's locale, in words
    from stg_locales
)

select
    sales.*,
    cells.overlong_row,
    if(fails_missing_amount, clean_cell(cells.amount), null) as amount_text,  -- the cell, if it is at fault
    if(fails_unsupported_currency, clean_cell(cells.currency), null) as currency_text,  -- the same
    if(fails_invalid_quantity, clean_cell(cells.quantity), null) as quantity_text,  -- the same
    if(fails_invalid_date, clean_cell(cells.order_date), null) as date_text,  -- the same
    customers.customer_status,
    customers.has_case_twins,
    copies.differences,
    copies.is_in_other_file,
    '' as in_file,  -- its file and line, if there are several files
    '' as kept_in_file,  -- the same for the row that it repeats
    sales.source_row in (select source_row from total_rows) as is_total_row,  -- by its label
    locales.date_order,
    locales.number_example,
    locales.under_locale
from rejected_sales as sales
left join cells on sales.source_row = cells.source_row
left join worded_locales as locales on cells.locale = locales.written_locale
left join stg_customer_matches as customers on cells.customer_id = customers.written_customer_id
left join duplicate_differences as copies on sales.source_row = copies.source_row
