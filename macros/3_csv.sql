-- How text is written to the two CSV files.
-- Needs: settings

-- Whether a spreadsheet would run the cell: it starts with = + - or @ and is no plain number.
create macro looks_like_formula(cell) as
case
    when ascii(cell) in (ascii('='), ascii('+'), ascii('-'), ascii('@'))
        then not regexp_full_match(cell, '[+-]\d*\.?\d+')
    else false
end;

-- A CSV field, quoted only where needed. DuckDB's own writer also quotes blanks and any #.
create macro csv_field(cell) as
case
    when contains(cell, ',') or contains(cell, '"') or contains(cell, chr(10))
        or contains(cell, chr(13))
        then in_double_quotes(cell)
    else cell
end;

-- Users' text as a CSV field that a spreadsheet shows and never runs.
create macro csv_text(cell) as
case
    when looks_like_formula(cell) and not setting('is_raw_text') then csv_field('''' || cell)
    else csv_field(cell)
end;
