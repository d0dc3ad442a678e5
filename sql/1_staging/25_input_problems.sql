-- Faults in the lookup files that leave no one right reading. Any row here stops the run.
-- Grain: one row per fault and input row.
-- Stored as: guard
with overlong_rows as (
    select file_number, source_row, overlong_row from raw_customers
    union all
    select file_number, source_row, overlong_row from raw_rates
),

customer_conflicts as (
    select customer_id
    from stg_customer_rows
    group by customer_id
    having min(customer_name) <> max(customer_name) or min(is_active) <> max(is_active)
),

rate_problems as (
    select
        file_number,
        source_row,
        case
            when currency = '' then 'the currency is blank. Fill it in or remove the row'
            when unit_text <> '' and quoted_as is null and parse_rate(rate_text) is not null
                then 'the unit ' || quoted(unit_text) || ' is not a whole number. Write it like 100'
            when quoted_as is null
                then 'the rate ' || quoted(rate_text) || ' for ' || currency
                    || ' is not a positive number. Write it like 1.10, without group marks'
            when currency = base and units <> base_amount
                then 'the rate for ' || base || ' is ' || rate_text || '. Rates are quoted in ' || base
                    || ', so it is 1. If they are not, name their base under [rates] in tieout.toml'
            when base <> first(base) over (order by source_row)
                then 'the base is ' || base || ', and another on the first row. Keep one base'
            when currency <> base and date_text is not null and (rate_date is null or has_two_digit_year)
                then 'the date ' || quoted(date_text)
                    || ' cannot be read for certain. Write it like 2025-01-31'
            when min((units, base_amount)) over same_key <> max((units, base_amount)) over same_key
                then currency || ' has conflicting rates' || coalesce(' on ' || rate_date, '') || '. Keep one'
        end as problem
    from stg_rate_rows
    window same_key as (partition by currency, rate_date)
)

select
    file_number,
    source_row,
    'there is text beyond the last column in ' || quoted(overlong_row)
    || '. Put quotes around a value that holds the separator' as problem  -- cause and cure
from overlong_rows
where overlong_row is not null
union all
select
    file_number,
    source_row,
    case
        when customer_id = '' then 'the customer_id is blank. Fill it in or remove the row'
        else 'customer ' || quoted(customer_id) || ' has conflicting entries. Keep one'
    end as problem
from stg_customer_rows
where customer_id = '' or customer_id in (select customer_id from customer_conflicts)
union all
select file_number, source_row, problem
from rate_problems
where problem is not null
