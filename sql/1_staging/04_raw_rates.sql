-- The rates file's cells under tieout's names, as written.
-- Grain: one row per data row.
-- Input: rates
select
    source_row,  -- the row's number among the data rows, from 1
    columns(cell('currency', also := ['currency_code', 'ccy', 'code', 'iso_code']))
        as currency,  -- the code that the rate is for
    columns(cell('usd_rate', also := ['rate_to_usd', 'usd_per_unit', 'to_usd', 'fx_to_usd', 'fx_rate_to_usd']))
        as rate,  -- dollars for one unit, by default
    columns(optional_cell('date')) as rate_date,  -- null if the rates are undated
    columns(optional_cell('unit')) as unit,  -- how many units the rate is for
    columns(format_text('base')) as base,  -- from a format: the currency that the rate is quoted in
    columns(format_text('inverted'))::boolean as is_inverted,  -- from a format: it is units for one of the base
    this_file('file_number') as file_number,  -- as in raw_files
    _field_count as field_count,  -- how many fields the row has
    _has_odd_line_break as has_line_break,  -- one that may have swallowed rows
    _overlong_row as overlong_row  -- the whole row, if it has text beyond the last column
from file_rows
