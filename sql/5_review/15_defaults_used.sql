-- How many cells each default filled.
-- Grain: one row per default in the settings.
-- Only with: has_defaults
with counts as (
    select 'sales' as input, count_if(is_blank(columns(* exclude (source_row))::varchar)) from raw_sales
    union all by name
    select 'customers' as input, count_if(is_blank(columns(* exclude (source_row))::varchar))
    from raw_customers
    union all by name
    select 'rates' as input, count_if(is_blank(columns(* exclude (source_row))::varchar) is not false)
    from raw_rates
),

blanks as (
    unpivot counts on columns(* exclude (input)) into name column_name value cell_count
)

select
    chosen.name,  -- the setting
    coalesce(blanks.cell_count, 0)::bigint as cell_count  -- blank or absent cells
from chosen_settings as chosen
left join blanks
    on replace(replace(chosen.name, '.unit_price', '.amount'), '.date', '.rate_date')
    = blanks.input || '.defaults.' || blanks.column_name
where chosen.name like '%.defaults.%'
