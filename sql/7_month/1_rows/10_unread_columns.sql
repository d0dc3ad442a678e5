-- The columns that a format does not know, and that hold what its own columns leave unexplained on most such rows.
-- Grain: one row per file and such column. At most 200 rows of a file are looked at.
with remainders as (
    select
        source_row,
        file_number,
        abs(if(
            gap <> 0 or line <> 'sales' or is_refund or goods is null,
            gap,
            amount + refunded - goods - coalesce(discounts, 0) - coalesce(shipping, 0) - coalesce(tax, 0)
            - coalesce(tips, 0) - coalesce(gift_cards, 0) - coalesce(refunds, 0)
        )) as remainder
    from counted_rows
    where remainder <> 0 and line <> 'none'
    qualify row_number() over (partition by file_number order by source_row) <= 200
),

cells as (
    select
        source_row,
        unnest([unpack(alias(columns(* exclude (source_row))))]) as column_name,
        unnest([*columns(* exclude (source_row))]) as cell
    from raw_export
    where source_row in (select source_row from remainders)
),

numbers as (
    select
        *,
        try_cast(case
            when regexp_matches(cell, '\pL{4}') then null
            when decimal_mark = ',' then replace(regexp_replace(cell, '[^\d,]', '', 'g'), ',', '.')
            else regexp_replace(cell, '[^\d.]', '', 'g')
        end as decimal(18, 6)) as number
    from remainders
    inner join cells using (source_row)
    inner join raw_files using (file_number)
    where column_name in ignored_columns
)

select
    file_name,
    column_name,
    count_if(remainder = number)::bigint as row_count  -- on which it is just the remainder
from numbers
group by file_name, column_name
having 2 * row_count > count(*)
