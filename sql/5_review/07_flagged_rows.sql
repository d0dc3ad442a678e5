-- Every flagged row, kept or rejected. Each flag is a column below, and a line of `flags`.
-- Grain: one row per sales row and flag.
with tested as (
    select
        sales.source_row,
        sales.order_id,
        sales.bridge_line,
        sales.amount_usd,
        sales.amount < 0 and not sales.is_refund as flag_negative_not_refund,
        not sales.is_sale_status and not sales.is_refund as flag_doubtful_status,
        sales.is_sign_turned as flag_refund_sign_turned,
        sales.usd_rate is not null and (sales.is_rate_odd or sales.names_minor_unit) as flag_doubtful_rate,
        sales.source_row in (select source_row from doubtful_defaults) as flag_doubtful_default,
        sales.order_date in (select order_date from distant_dates) as flag_distant_date,
        sales.source_row in (select source_row from stg_total_rows) as flag_total_row,
        sales.source_row in (select source_row from damaged_rows) as flag_spreadsheet_damage,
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
        uneven.field_count is not null as flag_uneven_row,
        sales.has_line_break as flag_line_break
    from sale_outcomes as sales
    left join uneven_field_counts as uneven
        on sales.file_number = uneven.file_number and sales.field_count = uneven.field_count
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
