-- The amount is the unrounded price times the quantity, less any discount, with the quantity's sign.
-- A good price with no quantity has no sign, so the fault is the quantity's alone.
-- Amends: stg_parsed_sales
-- Stored as: view
with written as (
    select
        source_row,
        discount_cell(cells) as cell,
        if(sales.row_facts.is_discount_typed, 'ISO', clean_cell(cells.locale)) as cell_locale,
        cells.currency as cell_currency
    from stg_cells as cells
    inner join raw_sales as sales using (source_row)
    where cell is not null
),

-- Files write what comes off with either sign, but a bare negative share may be a surcharge.
readings as (
    select
        *,
        kind_of_discount(cell) as kind,
        case
            when kind not in ('percent', 'fraction') or regexp_full_match(cell, '[\d.,]+|-?[\d.,\pZ]+%')
                then abs(parse_amount(replace(cell, '%', ''), cell_locale, cell_currency))
        end::decimal(20, 6) as size
    from (select distinct cell, cell_locale, cell_currency from written)
),

priced as (
    select sales.*, cell, kind, size, line_total(number_text, abs(signed_quantity)) as gross
    from stg_parsed_sales as sales
    left join written using (source_row)
    left join readings using (cell, cell_locale, cell_currency)
),

-- An order's discount stands on each of its lines, and comes off them in turn until it is used up.
order_shares as (
    select
        source_row,
        sum(gross) over same_order >= size as is_covered,
        least(gross, greatest(0, size + gross - sum(gross) over (same_order order by source_row))) as share
    from priced
    where kind = 'per_order' and set_aside is null
    window same_order as (
        partition by
            if(may_be_vague(order_id), 'row ' || source_row, order_id), order_date, size,
            is_refund, written_sign, sign(signed_quantity)
    )
),

discounted as (
    select
        priced.* exclude (cell, kind, size),
        try(case
            when cell is null then 0
            when kind = 'percent' then gross * size * 0.01
            when kind = 'fraction' then gross * size
            when kind = 'per_unit' then abs(signed_quantity) * size
            when kind = 'amount' then size
            when is_covered then share
        end) as discount
    from priced
    left join order_shares using (source_row)
)

select
    * exclude (gross, discount) replace (
        written_sign * sign(signed_quantity)::integer as written_sign,
        case
            when signed_quantity is null or number_text is null then number_text
            when gross is null then '1000000000000'  -- too large
            when discount <= gross then (gross - discount)::varchar  -- else discount_problems stops the run
        end as number_text
    )
from discounted
