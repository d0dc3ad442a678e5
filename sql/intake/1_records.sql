-- A file's records, with what their shape says. `file_cells` is what the reader found: the file's
-- columns as text under their own names, and these facts:
--   _field_count     how many fields the record has
--   _has_line_break  a cell holds a line break
--   _beyond          the fields after the last named column
--   _cell_types      a letter for how each cell was stored: n exact number, f float, d date, t text
--   _line            where the record starts in the file, or its row in a sheet
--   _file            the file's number in raw_files, since a batch has the records of several
select
    * exclude (_beyond, _has_line_break),
    case
        when _has_line_break
            then list_bool_or(
                list_transform(  -- noqa: LT01
                    [*columns(this_file('column_names'))], lambda text, n: is_odd_break(text, n)  -- noqa: PRS, LT01
                )
            )
        else false
    end as _has_odd_line_break,
    case
        -- Most rows start with a visible ASCII character, and need no further look.
        when ascii(first_cell(file_cells)) between 33 and 126 and first_cell(file_cells) <> '=""' then false
        when has_text(_beyond) then false
        else is_blank(replace(concat(*columns(this_file('column_names'))), '=""', ''))
    end as _is_blank,
    case
        when has_text(_beyond) or if(
            _field_count > this_file('header_fields'), is_money_split([*columns(this_file('column_names'))]), false
        ) then concat_ws(field_separator(), unpack(as_written(columns(this_file('column_names')))), _beyond)
    end as _overlong_row
from file_cells
