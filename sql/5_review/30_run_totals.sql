-- The run's headline figures.
-- Grain: one row.
with sums as (
    select
        coalesce(sum(row_count), 0)::bigint as input_rows,
        coalesce(sum(row_count) filter (where is_kept), 0)::bigint as valid_rows,
        coalesce(sum(row_count) filter (where bridge_line = 'duplicate_order_id'), 0)::bigint
            as duplicate_rows,
        coalesce(sum(row_count - priced_rows), 0)::bigint as unpriced_rows,
        coalesce(sum(amount_usd) filter (where is_kept), 0) as total_usd,
        sum(amount_usd) filter (where outcome = 'rejected') as rejected_usd,
        coalesce(sum(rounding_usd), 0) as input_rounding_usd,
        coalesce(sum(rounding_usd) filter (where is_kept), 0) as kept_rounding_usd,
        min(first_date) filter (where is_kept) as first_date,
        max(last_date) filter (where is_kept) as last_date
    from outcome_totals
),

formula_cells (cell_count) as (
    select
        count_if(looks_like_formula(order_id)) + count_if(looks_like_formula(customer_id))
        + count_if(looks_like_formula(customer_name)) + count_if(looks_like_formula(sku))
        + count_if(looks_like_formula(status))
    from cleaned_sales
    union all
    select count_if(looks_like_formula(order_id)) + count_if(looks_like_formula(notes))
    from reject_ledger
)

select
    input_rows,  -- data rows in the sales file
    valid_rows,  -- rows kept
    input_rows - valid_rows as rejected_rows,  -- duplicates included
    duplicate_rows,  -- rows rejected as duplicates
    unpriced_rows,  -- rejected rows with no value in dollars
    total_usd,  -- the sum of cleaned_sales.amount_usd
    rejected_usd,  -- the sum of the rejected rows that can be priced; null if none can
    input_rounding_usd,  -- what rounding each row added to the input's total
    kept_rounding_usd,  -- what it added to the kept total
    first_date,  -- earliest kept order
    last_date,  -- latest kept order
    (select count(rate_date) > 0 from stg_rates) as has_dated_rates,  -- rates change with the day
    (select count(*) from (select distinct source_row from flagged_rows))
        as flagged_rows,  -- rows with any flag
    (select coalesce(sum(cell_count), 0)::bigint from formula_cells)
        as formula_cells  -- text cells in the two CSVs that a spreadsheet would run
from sums
