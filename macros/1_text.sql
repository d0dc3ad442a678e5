-- Unicode white space and zero-width marks, as a regex class. trim() and \s both miss some.
create macro blank_pattern() as
'[\t-\r\p{Z}\x{85}\x{180E}\x{200B}-\x{200F}\x{202A}-\x{202E}\x{2060}-\x{2069}\x{FEFF}]';

-- Whether a cell shows nothing.
create macro is_blank(cell) as regexp_full_match(cell, blank_pattern() || '*');

-- A cell without its outer blanks and in NFC; the fallback when nothing is left.
create macro clean_cell(cell, fallback) as
case
    -- Most cells are ASCII with a visible character at both ends, and need no work.
    when strlen(cell) = length(cell) and cell >= '!' and right(cell, 1) >= '!' then cell
    when is_blank(cell) then fallback
    else nfc_normalize(
        regexp_replace(cell, '^' || blank_pattern() || '+|' || blank_pattern() || '+$', '', 'g')
    )
end;

-- Each run of blanks as one ordinary space, so that later patterns need to know only that one.
create macro plain_spaces(cell) as regexp_replace(cell, blank_pattern() || '+', ' ', 'g');

-- A value as a note quotes it.
create macro quoted(cell) as '''' || cell || '''';

-- One part of a ledger note. Failures other than the row's own reason are named by their code.
create macro note_part(code, reason, problem) as
case when code = reason then problem else 'also ' || code || ': ' || problem end;

-- How a duplicate's field differs from the kept row's; null if it does not.
create macro difference(field, own, kept) as
case when own <> kept then field || ' (' || own || ', kept ' || kept || ')' end;

-- Whether a spreadsheet would run the cell: it starts with = + - or @ and is no plain number.
create macro looks_like_formula(cell) as
case
    when ascii(cell) in (ascii('='), ascii('+'), ascii('-'), ascii('@'))
        then not regexp_full_match(cell, '[+-]\d*\.?\d+')
    else false
end;

-- Text as a quoted CSV field.
create macro in_double_quotes(cell) as '"' || replace(cell, '"', '""') || '"';

-- A CSV field, quoted only where needed. DuckDB's own writer also quotes blanks and any #.
create macro csv_field(cell) as
case
    when contains(cell, ',') or contains(cell, '"') or contains(cell, chr(10))
        or contains(cell, chr(13))
        then in_double_quotes(cell)
    else cell
end;

-- Users' text as a CSV field that a spreadsheet shows and never runs.
create macro csv_text(cell, is_raw_text) as
case
    when looks_like_formula(cell) and not is_raw_text then csv_field('''' || cell)
    else csv_field(cell)
end;
