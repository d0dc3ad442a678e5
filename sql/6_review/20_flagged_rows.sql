-- Every flagged row. Each flag is a column below or comes from a feature, and is a line of `flags`.
-- Grain: one row per sales row and flag.
-- Stable: source_row, order_id, flag, outcome, converted_amount
with copies as (
    select source_row, is_in_other_file, gap, differences = '' as is_exact from duplicate_differences
),

tested as (
    select
        sales.source_row,
        sales.order_id,
        sales.reason,
        sales.set_aside_by,
        sales.converted_amount,
        if(copies.is_in_other_file, nullif(copies.gap, 0), null) as gap,
        sales.amount < 0 and not sales.is_refund and coalesce(sales.quantity <> 0, true) as flag_negative_not_refund,
        not sales.is_sale_status and not sales.is_refund as flag_doubtful_status,
        sales.is_sign_turned as flag_refund_sign_turned,
        sales.rate is not null and odd.currency is not null as flag_doubtful_rate,
        sales.order_date in (select order_date from distant_dates) as flag_distant_date,
        sales.source_row in (select source_row from total_rows) as flag_total_row,
        sales.source_row in (select source_row from damaged_rows) as flag_spreadsheet_damage,
        sales.has_symbol_mismatch as flag_symbol_mismatch,
        not copies.is_exact as flag_conflicting_duplicate,
        (sales.is_refund or sales.amount < 0) and (
            (sales.fails_duplicate_order_id and not (copies.is_in_other_file and copies.is_exact))
            or (sales.reason = 'invalid_quantity' and sales.is_quantity_negative)
        ) as flag_lost_refund,
        sales.order_id = '' and (sales.export_id is null or fact('has_duplicate_key')) as flag_blank_order_id,
        sales.is_matched_by_case as flag_customer_matched_by_case,
        sales.has_two_digit_year and sales.order_date is not null
        and sales.file_number not in (select file_number from short_year_files) as flag_two_digit_year,
        not sales.is_locale_known as flag_unknown_locale,
        uneven.field_count is not null as flag_uneven_row,
        sales.has_line_break as flag_line_break
    from sale_outcomes as sales
    left join uneven_field_counts as uneven
        on sales.file_number = uneven.file_number and sales.field_count = uneven.field_count
    left join doubtful_rates as odd
        on sales.currency = odd.currency and sales.rate_date is not distinct from odd.rate_date
    left join copies on sales.source_row = copies.source_row
),

one_row_per_flag as (
    unpivot (select * from tested where greatest(*columns('^flag_')))
    on columns('^flag_') into name flag_column value is_raised
)

select
    source_row,
    order_id,
    replace(flag_column, 'flag_', '') as flag,  -- as in flags
    coalesce(reason, 'kept') as outcome,  -- kept, set_aside, or the reason for rejection
    converted_amount,  -- in the books' currency; null without an amount or a rate
    abs(coalesce(if(flag = 'conflicting_duplicate', gap, null), converted_amount))
        as at_stake  -- the money in doubt, which for some flags is a part of the row's
from one_row_per_flag
-- Of a row that is no sale, only the shape matters: it may hide one that is.
where is_raised and (
    outcome <> 'set_aside' or flag in ('uneven_row', 'line_break')
    -- A doubt about the date is a doubt about the cut-off.
    or (set_aside_by = 'period' and flag in ('distant_date', 'spreadsheet_damage'))
)
