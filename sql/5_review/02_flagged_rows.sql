-- Every flagged row, kept or rejected.
-- Grain: one row per sales row and flag.
with field_counts as (
    select field_count, count(*) as row_count
    from stg_sales
    group by field_count
),

-- Of two counts that are equally common, the smaller is taken for the usual one.
expected as (
    select
        (select field_count from field_counts order by row_count desc, field_count asc limit 1)
            as usual_field_count,
        column_count
    from raw_files
    where input = 'sales'
),

flagged as (
    select
        sales.source_row,
        sales.order_id,
        sales.reason,
        sales.amount_usd,
        concat(
            if(sales.amount < 0 and not sales.is_refund, ' negative_not_refund', ''),
            if(sales.sounds_doubtful and not sales.is_refund, ' doubtful_status', ''),
            if(sales.has_symbol_mismatch, ' symbol_mismatch', ''),
            if(copies.differences <> '', ' conflicting_duplicate', ''),
            if(
                (sales.is_refund or sales.amount < 0)
                and (
                    sales.reason = 'duplicate_order_id'
                    or (sales.reason = 'invalid_quantity' and sales.is_quantity_negative)
                ),
                ' lost_refund', ''
            ),
            if(sales.order_id = '', ' blank_order_id', ''),
            if(sales.is_matched_by_case, ' customer_matched_by_case', ''),
            if(sales.has_two_digit_year and sales.order_date is not null, ' two_digit_year', ''),
            if(not sales.is_locale_known, ' unknown_locale', ''),
            if(
                sales.field_count <> expected.usual_field_count
                or sales.field_count < expected.column_count,
                ' uneven_row', ''
            ),
            if(sales.has_line_break, ' line_break', '')
        ) as flag_names
    from sale_outcomes as sales
    cross join expected
    left join duplicate_differences as copies on sales.source_row = copies.source_row
)

select
    source_row,
    order_id,
    unnest(string_split(flag_names[2:], ' ')) as flag,  -- as in flags
    coalesce(reason, 'kept') as outcome,  -- kept, or the reason for rejection
    amount_usd
from flagged
where flag_names <> ''
