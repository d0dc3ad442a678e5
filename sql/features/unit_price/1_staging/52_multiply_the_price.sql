-- The amount is the unrounded price times the quantity, less any discount, with the quantity's sign.
-- A good price with no quantity has no sign, so the fault is the quantity's alone.
-- Amends: stg_parsed_sales
-- Stored as: view
with written as (
    select
        source_row,
        clean_cell(named_cell(cells, setting('discount_column'))) as cell,
        if(sales.row_facts.is_discount_typed, 'ISO', clean_cell(cells.locale)) as cell_locale,
        cells.currency as cell_currency
    from stg_cells as cells
    inner join raw_sales as sales using (source_row)
    where setting('discount_column') is not null and lower(cell) not in ('', '-', 'none')
),

-- Files write the money that comes off with either sign. A share has none.
readings as (
    select
        *,
        kind_of_discount(cell) as kind,
        case
            when kind in ('amount', 'per_unit') or regexp_full_match(cell, '[\d.,%\pZ]+')
                then abs(parse_amount(replace(cell, '%', ''), cell_locale, cell_currency))
        end::decimal(20, 6) as size
    from (select distinct cell, cell_locale, cell_currency from written)
),

priced as (
    select
        sales.*,
        line_total(number_text, abs(signed_quantity)) as gross,
        try(case
            when cell is null then 0
            when kind = 'percent' then gross * size * 0.01
            when kind = 'fraction' then gross * size
            when kind = 'per_unit' then abs(signed_quantity) * size
            when kind = 'amount' then size
        end) as discount
    from stg_parsed_sales as sales
    left join written using (source_row)
    left join readings using (cell, cell_locale, cell_currency)
)

select
    * exclude (gross, discount) replace (
        written_sign * sign(signed_quantity)::integer as written_sign,
        case
            when signed_quantity is null or number_text is null then number_text
            when gross is null then '1000000000000'  -- too large
            when discount <= gross then (gross - discount)::varchar
        end as number_text
    )
from priced
