-- The amount is the unrounded price times the quantity, with the quantity's sign.
-- A good price with no quantity has no sign, so the fault is the quantity's alone.
-- Amends: stg_parsed_sales
-- Stored as: view
select
    * replace (
        written_sign * sign(signed_quantity)::integer as written_sign,
        case
            when signed_quantity is null or number_text is null then number_text
            else coalesce(line_total(number_text, abs(signed_quantity))::varchar, '1000000000000')  -- too large
        end as number_text
    )
from stg_parsed_sales
