-- What this run turned out to be. Other SQL reads it as fact('name').
-- A column like has_period also switches on the folder of that name in sql/features, and runs_month that stage.
-- Grain: one row.
-- Stored as: constant
with sales as (
    select
        sum(data_rows)::bigint as row_count,
        count(*) as file_count,
        count(distinct coalesce(format_name, '')) as format_count,
        flatten(list(format_columns)) as given_by_formats,
        flatten(list(left_out)) as left_out,
        flatten(list(ignored_columns || named_columns)) as extra_columns
    from raw_files
    where input = 'sales'
),

rates as (
    select count(rate_date) > 0 as has_dates, count(base) + count(unit) + count(is_inverted) > 0 as has_terms
    from raw_rates
)

select
    row_count,  -- of sales
    file_count > 1 and (is_set('sales.channels.') or 'owner' in given_by_formats)
        as has_channels,  -- files of one format may be of several accounts
    not has_channels and if(
        is_set('rules.duplicate_key'),
        setting('key_columns') = ['order_id'],
        not (list_has_any(given_by_formats, ['duplicate_key', 'copy_key']) or 'order_id' in left_out)
    ) as is_keyed_by_order_id,  -- no two kept rows have the same order id
    setting('reads_customers') and 'customer_id' not in left_out as checks_customers,  -- on every row
    is_set('sales.defaults.currency') or len(given_by_formats) > 0
        as has_assumed_currency,  -- a default or a format may have given it
    is_set('bank.file') as runs_bank,  -- the payouts are matched to a statement
    is_set('books.file') as runs_books,  -- the sales are matched to a ledger
    is_set('sql.checks') as runs_checks,  -- the workspace has reasons of its own
    is_set('corrections.file') as has_corrections,  -- a file of them changes cells
    setting('reads_rates') and (
        rates.has_terms or is_set('rates.defaults.unit') or setting('are_rates_inverted')
        or setting('rate_base') <> setting('currency')
    ) as has_cross_rates,  -- the rates may not be the books' currency for one unit
    is_set('sales.columns.customer_name') as has_customer_names,  -- the export has them
    rates.has_dates or is_set('rates.defaults.date') as has_dated_rates,  -- a rate holds from its day on
    setting('cell_defaults')['sales.defaults.locale'] is not null as has_default_locale,  -- which may be wrong
    cardinality(setting('cell_defaults')) > 0 as has_defaults,  -- they fill blank cells
    is_set('rules.duplicate_key') as has_duplicate_key,  -- the settings say which rows are the same order
    len(extra_columns) > 0 as has_extra_columns,  -- the sales have columns that no rule reads
    len(given_by_formats) > 0 or is_set('opening_balance.') as runs_downloads,  -- a format read an export
    runs_downloads as runs_month,  -- so the month can be explained
    file_count > 1 and (runs_downloads or has_corrections) as has_copies,  -- a row may be in several files
    runs_downloads or has_copies or has_channels as has_downloads,  -- each file needs its channel
    is_set('rules.period') as has_period,  -- sales on other days are set aside
    is_set('sales.set_aside.') as has_set_aside,  -- the settings name rows that are no sale
    file_count > 1 as has_several_files,  -- of sales
    format_count > 1 as runs_links,  -- so two of them may show the same money
    has_period and ('refund_date' in given_by_formats or runs_links)
        as runs_refunds,  -- a row's refund may be of another period
    file_count > 1 and 'payout_status' in given_by_formats as runs_pending,  -- a later file may show it as paid
    is_set('rules.timezone') or (has_period and 'home_zone' in given_by_formats)
        as has_timezone,  -- timestamps move to its days
    len(setting('total_by')) > 0 as has_total_by,  -- the kept sales are totalled by further columns
    setting('is_unit_price') as has_unit_price  -- the file has prices, not totals
from sales
cross join rates
