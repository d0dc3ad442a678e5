-- With no dictionary to check against, a customer's name is the one in the export.
-- Amends: stg_parsed_sales
-- Stored as: view
with names as (
    select source_row, clean_cell(named_cell(cells, setting('customer_name_column'))) as own_name
    from stg_cells as cells
)

select sales.* replace (if(is_customer_checked, customer_name, coalesce(own_name, '')) as customer_name)
from stg_parsed_sales as sales
left join names using (source_row)
