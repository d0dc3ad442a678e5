-- The rejected rows beside their cells and the facts that notes quote.
-- Grain: one row per rejected sales row.
-- Stored as: view
with cells as (
    select * from stg_cells where source_row in (select source_row from rejected_sales)
),

places as (
    select source_row, ' (' || place || ')' as in_file
    from stg_places
    where fact('has_several_files')
        and source_row in (select unnest([source_row, kept_row]) from rejected_sales)
)

select
    sales.*,
    cells.overlong_row,
    clean_cell(cells.amount) as amount_text,  -- the cell
    clean_cell(cells.currency) as currency_text,  -- the cell
    clean_cell(cells.quantity) as quantity_text,  -- the cell
    clean_cell(cells.order_date) as date_text,  -- the cell
    customers.customer_status,
    customers.has_case_twins,
    copies.differences,
    copies.is_in_other_file,
    coalesce(own.in_file, '') as in_file,  -- its file and line, if there are several files
    coalesce(kept.in_file, '') as kept_in_file,  -- the same for the row that it repeats
    sales.source_row in (select source_row from stg_total_rows) as is_total_row,  -- by its label
    locales.date_order,
    '1' || locales.group_mark || '234' || locales.decimal_mark || '56'
        as number_example,  -- as the row's locale writes it
    case
        when locales.is_locale_known then ' under locale ' || locales.locale
        when locales.locale = '' then ' under a blank locale'
        else ' under the unknown locale ' || quoted(locales.locale)
    end as under_locale  -- the row's locale, in words
from rejected_sales as sales
left join cells on sales.source_row = cells.source_row
left join stg_locales as locales on cells.locale = locales.written_locale
left join stg_customer_matches as customers on cells.customer_id = customers.written_customer_id
left join places as own on sales.source_row = own.source_row
left join places as kept on sales.kept_row = kept.source_row
left join duplicate_differences as copies on sales.source_row = copies.source_row
