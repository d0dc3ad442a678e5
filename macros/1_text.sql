-- What every cell goes through, and how notes quote it.
-- No macro calls the function `if`, because DuckDB 1.4 cannot run that from a saved file.

-- Unicode white space and zero-width marks, as a regex class. trim() and \s both miss some.
create macro blank_pattern() as
'[\t-\r\p{Z}\x{85}\x{61C}\x{180E}\x{200B}-\x{200F}\x{202A}-\x{202E}\x{2060}-\x{2069}\x{FEFF}]';

-- Whether a cell shows nothing.
create macro is_blank(cell) as
case
    when ascii(cell) between 33 and 126 then cell = '=""'
    else regexp_full_match(cell, blank_pattern() || '*')
end;

-- A cell without its outer blanks, and in NFC. Exports write ="0041" to keep Excel off the zeros.
create macro clean_cell(cell) as
case
    -- Most cells are ASCII with a visible character at both ends, and need no work.
    when strlen(cell) = length(cell) and cell >= '!' and right(cell, 1) > '"' then cell
    when cell = '' then cell
    -- nfc_normalize would end the text at a NUL, so a code that is no character stands in for it.
    else replace(nfc_normalize(replace(
        regexp_replace(
            regexp_replace(cell, '^\s*="([^"]*)"\s*$', '\1'),
            '^' || blank_pattern() || '+|' || blank_pattern() || '+$', '', 'g'
        ),
        chr(0), chr(1114111)
    )), chr(1114111), chr(0))
end;

-- A column's name as headers are compared: without case or padding, and with _ for a space.
create macro name_key(cell) as replace(lower(trim(cell)), ' ', '_');

-- Each run of blanks as one ordinary space, so that later patterns need to know only that one.
create macro plain_spaces(cell) as regexp_replace(cell, blank_pattern() || '+', ' ', 'g');

-- The words with which a report labels a sum, as a regex.
create macro total_pattern() as
'(?:(?:grand|sub|net|sous)[ -]?)?total[es]?|(?:sub)?totaal|(?:gesamt|zwischen)?summe|gesamt|合計|合计';

-- A quick first look: each of those words has one of these letters.
create macro may_be_total(cell) as
contains(cell, 't') or contains(cell, 'T') or contains(cell, 'm') or contains(cell, 'M') or contains(cell, '合');

-- Whether a cell is such a word, like Subtotal:, and nothing else.
create macro is_total_word(cell) as regexp_full_match(cell, '(?i)\s*(?:' || total_pattern() || '):?\s*');

-- Whether a cell starts or ends with one, like Total for May.
create macro is_total_label(cell) as
regexp_matches(cell, '(?i)^\s*(?:' || total_pattern() || ')(?:[: ]|$)| (?:' || total_pattern() || '):?\s*$');

-- Whether an id has become a number like 5.76123E+17.
create macro is_exponent(cell) as
case when contains(cell, '+') then regexp_full_match(cell, '\d([.,]\d+)?[Ee]\+\d\d+') else false end;

-- A value as a note quotes it.
create macro quoted(cell) as '''' || cell || '''';

-- A value as a heading shows it.
create macro or_blank(cell) as case when trim(cell) = '' then '(blank)' else cell end;

-- How a duplicate's field differs from the kept row's; null if it does not.
create macro difference(field, own, kept, mark := '') as
case when own <> kept then concat(field, ' (', mark, own, mark, ', kept ', mark, kept, mark, ')') end;

-- Text as a quoted CSV field.
create macro in_double_quotes(cell) as '"' || replace(cell, '"', '""') || '"';

-- Where a row stands, in words. `file` is a row of raw_files.
create macro place_in_file(file, line) as
file.file_name || case when file.format = 'csv' then ', line ' else ', row ' end || line;

-- A line of the bridge as the report words it.
create macro line_title(line) as
case
    when line in ('input', 'kept') then upper(line[1]) || line[2:]
    when starts_with(line, 'set_aside') then 'Set aside' || line[10:]
    else 'Rejected: ' || line
end;
