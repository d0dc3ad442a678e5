-- Who each id in the sales file is: the exact entry, else the only one that differs by case.
-- Grain: one row per customer_id cell.
with cleaned as (
    select written_customer_id, clean_cell(written_customer_id) as customer_id
    from (select distinct customer_id as written_customer_id from stg_cells)
),

caseless as (
    select
        lower(customer_id) as lower_id,
        min(customer_id) as first_id,
        max(customer_id) as last_id
    from stg_customers
    group by lower_id
),

matched as (
    select
        cleaned.*,
        if(caseless.first_id = caseless.last_id, caseless.first_id, cleaned.customer_id) as entry_id,
        caseless.first_id <> caseless.last_id as has_case_twins
    from cleaned
    left join caseless on lower(cleaned.customer_id) = caseless.lower_id
)

select
    matched.written_customer_id,  -- the cell
    matched.entry_id as customer_id,  -- as the dictionary spells it, if it is there
    stg_customers.customer_name,
    stg_customers.customer_status,
    stg_customers.is_active as is_customer_active,  -- null for an unknown customer
    matched.entry_id <> matched.customer_id as is_matched_by_case,  -- no entry is spelled just so
    matched.has_case_twins  -- several entries differ from it only by case
from matched
left join stg_customers on matched.entry_id = stg_customers.customer_id
