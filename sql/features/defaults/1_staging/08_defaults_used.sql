-- How many cells each default filled.
-- Grain: one row per default in the settings.
with counts as (
    select
        'sales' as input,
        count_if(is_blank(columns('^(order_id|order_date|locale|customer_id|sku|quantity|amount|currency|status)$')))
    from raw_sales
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
    on split_part(chosen.name, '.', 1) = blanks.input
    and blanks.column_name = case split_part(chosen.name, '.', -1)
        when 'unit_price' then 'amount'
        when 'usd_rate' then 'rate'
        when 'date' then 'rate_date'
        else split_part(chosen.name, '.', -1)
    end
where regexp_matches(chosen.name, '^(sales|customers|rates)\.defaults\.') or chosen.name = 'sales.locale'
