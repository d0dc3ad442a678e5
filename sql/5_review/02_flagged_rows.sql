-- Every flagged row, kept or rejected. Each flag is a column below, and a line of `flags`.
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

tested as (
    select
        sales.source_row,
        sales.order_id,
        sales.bridge_line,
        sales.amount_usd,
        sales.amount < 0 and not sales.is_refund as flag_negative_not_refund,
        sales.sounds_doubtful and not sales.is_refund as flag_doubtful_status,
        sales.has_symbol_mismatch as flag_symbol_mismatch,
        copies.differences <> '' as flag_conflicting_duplicate,
        (sales.is_refund or sales.amount < 0) and (
            sales.fails_duplicate_order_id
            or (sales.reason = 'invalid_quantity' and sales.is_quantity_negative)
        ) as flag_lost_refund,
        sales.order_id = '' as flag_blank_order_id,
        sales.is_matched_by_case as flag_customer_matched_by_case,
        sales.has_two_digit_year and sales.order_date is not null as flag_two_digit_year,
        not sales.is_locale_known as flag_unknown_locale,
        sales.field_count <> expected.usual_field_count
        or sales.field_count < expected.column_count as flag_uneven_row,
        sales.has_line_break as flag_line_break
    from sale_outcomes as sales
    cross join expected
    left join duplicate_differences as copies on sales.source_row = copies.source_row
),

one_row_per_flag as (
    unpivot (select * from tested where greatest(*columns('^flag_')))
    on columns('^flag_') into name flag_column value is_raised
)

select
    source_row,
    order_id,
    replace(flag_column, 'flag_', '') as flag,  -- as in flags
    bridge_line as outcome,  -- kept, or the reason for rejection
    amount_usd
from one_row_per_flag
where is_raised
