-- The run's headline figures.
-- Grain: one row.
with sums as (
    select
        coalesce(sum(row_count), 0)::bigint as input_rows,
        coalesce(sum(row_count) filter (where is_kept), 0)::bigint as valid_rows,
        coalesce(sum(row_count) filter (where bridge_line = 'duplicate_order_id'), 0)::bigint
            as duplicate_rows,
        coalesce(sum(row_count) filter (where outcome = 'set_aside'), 0)::bigint as set_aside_rows,
        coalesce(sum(row_count - priced_rows) filter (where outcome = 'rejected'), 0)::bigint as unpriced_rows,
        sum(converted_amount) filter (where outcome = 'set_aside') as set_aside_total,
        coalesce(sum(converted_amount) filter (where is_kept), 0) as total,
        sum(converted_amount) filter (where outcome = 'rejected') as rejected_total,
        coalesce(sum(rounding), 0) as input_rounding,
        coalesce(sum(rounding) filter (where is_kept), 0) as kept_rounding,
        min(first_date) filter (where is_kept) as first_date,
        max(last_date) filter (where is_kept) as last_date
    from outcome_totals
),

-- Whether one flag would give a rate to the rows that have none.
currencies as (
    select
        min(currency) as first_code,
        max(currency) as last_code,
        bool_or(bridge_line = 'unsupported_currency') as lacks_rates
    from outcome_totals
    where outcome <> 'set_aside' and currency in (select currency from cldr_currencies)
),

texts as (
    select *, concat(order_id, customer_id, customer_name, sku, status) as all_text from cleaned_sales
),

formula_cells (cell_count) as (
    select
        count_if(looks_like_formula(order_id, is_row_plain)) + count_if(looks_like_formula(sku, is_row_plain))
        + count_if(looks_like_formula(customer_id, is_row_plain)) + count_if(looks_like_formula(status, is_row_plain))
        + count_if(looks_like_formula(customer_name, is_row_plain))
    from (select *, is_plain(all_text) as is_row_plain from texts)
    union all
    select count_if(looks_like_formula(order_id)) + count_if(looks_like_formula(notes))
    from reject_ledger
)

select
    input_rows,  -- data rows in the sales file
    valid_rows,  -- rows kept
    input_rows - valid_rows - set_aside_rows as rejected_rows,  -- duplicates included
    set_aside_rows,  -- rows that are no sale
    setting('currency') as currency,  -- that of the totals
    duplicate_rows,  -- rows rejected as duplicates
    unpriced_rows,  -- rejected rows with no converted value
    total,  -- the sum of cleaned_sales.converted_amount
    rejected_total,  -- the sum of the rejected rows that can be priced; null if none can
    set_aside_total,  -- the same for the rows set aside
    in_usd(total) as total_usd,  -- null unless the books are in dollars
    case
        when lacks_rates and first_code = last_code
            then 'Every row is in ' || first_code || '. If the books are too, add --currency ' || first_code
                || if(setting('reads_rates'), '.', '. If not, add --rates FILE.')
        when lacks_rates and not setting('reads_rates')
            then 'Some rows are not in ' || setting('currency') || '. To convert them, add --rates FILE.'
    end as rate_hint,  -- the flag that would cure rows with no rate
    input_rounding,  -- what rounding each row added to the input's total
    kept_rounding,  -- what it added to the kept total
    first_date,  -- earliest kept order
    last_date,  -- latest kept order
    fact('has_dated_rates') as has_dated_rates,  -- rates change with the day
    (select count(*) from (select distinct source_row from flagged_rows))
        as flagged_rows,  -- rows with any flag
    (select coalesce(sum(cell_count), 0)::bigint from formula_cells)
        as formula_cells  -- text cells in the two CSVs that a spreadsheet would run
from sums
cross join currencies
