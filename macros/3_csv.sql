-- How text is written to the two CSV files.
-- Needs: settings

-- Whether a spreadsheet would run the cell: it starts with = + - or @, at full width too, and is no
-- plain number.
create macro starts_formula(cell) as
case
    when ascii(cell) between 65 and 65000 or ascii(cell) between 46 and 60 then false  -- a letter or a digit
    when regexp_matches(cell, '^[=+@＝＋－＠-]') then not regexp_full_match(cell, '[+-]\d*\.?\d+')
    else false
end;

-- Whether text has a character after which a spreadsheet may start a new cell.
create macro has_cell_break(text) as
contains(text, ';') or contains(text, chr(9)) or contains(text, chr(10)) or contains(text, chr(13));

-- Whether it has none, and needs no quotes. One look at a row's text is quicker than one at each cell.
create macro is_plain(text) as not (contains(text, ',') or contains(text, '"') or has_cell_break(text));

-- A spreadsheet that splits at semicolons or tabs starts a new cell after one, or after a line break.
create macro inner_formula_pattern() as '([;\t\r\n]"*)([=+@＝＋－＠-])';

create macro looks_like_formula(cell, is_row_plain := false) as
case
    when starts_formula(cell) then true
    when is_row_plain then false
    when has_cell_break(cell) then regexp_matches(cell, inner_formula_pattern())
    else false
end;

-- The text with an apostrophe wherever a formula could start.
create macro disarmed(cell) as
case when starts_formula(cell) then '''' else '' end || regexp_replace(cell, inner_formula_pattern(), '\1''\2', 'g');

-- A CSV field, quoted only where needed. DuckDB's own writer also quotes blanks and any #.
create macro csv_field(cell) as
case
    when contains(cell, ',') or contains(cell, '"') or contains(cell, chr(10))
        or contains(cell, chr(13))
        then in_double_quotes(cell)
    else cell
end;

-- Users' text as a CSV field that a spreadsheet shows and never runs.
create macro csv_text(cell, is_row_plain := false) as
case
    when looks_like_formula(cell, is_row_plain) and not setting('is_raw_text') then csv_field(disarmed(cell))
    when is_row_plain then cell
    else csv_field(cell)
end;
