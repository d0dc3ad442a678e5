-- The cells that the rules read, with the row's facts as columns, and the amount split in two.
-- Grain: one row per sales row.
-- Stored as: view
select
    * exclude (row_facts),
    row_facts.is_quantity_typed,  -- stored as a number: no locale applies
    row_facts.is_amount_typed,  -- stored as a number: no locale applies
    row_facts.is_date_typed,  -- stored as a date
    row_facts.is_id_a_float,  -- stored as a number of 15 digits at most
    row_facts.refunded,  -- from a format: paid back on the row itself
    row_facts.keeps_sign,  -- from a format: no status turns the sign
    row_facts.export_id,  -- from a format: what makes two rows the same
    row_facts.idless_text,  -- from a format: the same for a row with no id
    row_facts.is_part,  -- from a format: shipping, tax or the like, and no unit
    row_facts.set_aside,  -- from a format: why the row is no sale
    row_facts.is_unknown_kind,  -- the format does not know that kind
    row_facts.home_zone,  -- from a format: whose days count if the settings name no zone
    row_facts.unchecked,  -- the columns that the file's format leaves out
    row_facts.named_cells,  -- the file's own columns that the settings name
    row_facts.file_number,  -- as in raw_files
    row_facts.file_line,  -- where the row starts in its file
    row_facts.field_count,  -- how many fields the row has
    row_facts.has_line_break,  -- one that may have swallowed rows
    row_facts.overlong_row,  -- the whole row, if it has text beyond the last column
    coalesce(row_facts.export_id, 'row ' || source_row) as identity,  -- what the row shares with its copies alone
    if(row_facts.set_aside is null, null, 'format') as set_aside_by,  -- format, or the later step that did so
    digits_of(amount) as digits,  -- 1,234.50 of ($1,234.50)
    marks_of(amount, digits) as marks  -- ($#) of ($1,234.50)
from raw_sales
