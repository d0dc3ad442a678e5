-- What every cell goes through, and how notes quote it.

-- Unicode white space and zero-width marks, as a regex class. trim() and \s both miss some.
create macro blank_pattern() as
'[\t-\r\p{Z}\x{85}\x{180E}\x{200B}-\x{200F}\x{202A}-\x{202E}\x{2060}-\x{2069}\x{FEFF}]';

-- Whether a cell shows nothing.
create macro is_blank(cell) as regexp_full_match(cell, blank_pattern() || '*');

-- A cell without its outer blanks, and in NFC.
create macro clean_cell(cell) as
case
    -- Most cells are ASCII with a visible character at both ends, and need no work.
    when strlen(cell) = length(cell) and cell >= '!' and right(cell, 1) >= '!' then cell
    else nfc_normalize(
        regexp_replace(cell, '^' || blank_pattern() || '+|' || blank_pattern() || '+$', '', 'g')
    )
end;

-- Each run of blanks as one ordinary space, so that later patterns need to know only that one.
create macro plain_spaces(cell) as regexp_replace(cell, blank_pattern() || '+', ' ', 'g');

-- A value as a note quotes it.
create macro quoted(cell) as '''' || cell || '''';

-- How a duplicate's field differs from the kept row's; null if it does not.
create macro difference(field, own, kept) as
case when own <> kept then field || ' (' || own || ', kept ' || kept || ')' end;

-- Text as a quoted CSV field.
create macro in_double_quotes(cell) as '"' || replace(cell, '"', '""') || '"';
