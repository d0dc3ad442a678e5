-- Signs that the dictionary's statuses are not read as they were meant. Any row here stops the run.
-- Grain: one row per fault and dictionary row.
-- Stored as: guard
with unknown as (
    select *
    from stg_customer_rows
    where lower(customer_status) not in (select status from customer_statuses)
)

select
    file_number,
    source_row,
    'no customer is active, and the status ' || quoted(customer_status)
    || ' is not known. Write active or inactive' as problem
from unknown
where not exists (select 1 from stg_customers where stg_customers.is_active)
union all
select
    file_number,
    source_row,
    'the status ' || quoted(customer_status) || ' disagrees with ' || quoted(written.active) || ' in another column. '
    || 'Name the one that counts, like columns = { status = "is_active" } under [customers] in tieout.toml' as problem
from stg_customer_rows as customers
inner join raw_customers as written using (file_number, source_row)
inner join customer_statuses as other on lower(trim(written.active)) = other.status
where customers.is_active <> other.is_active and not is_set('customers.columns.status')
