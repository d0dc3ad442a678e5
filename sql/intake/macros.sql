-- What the SQL of this folder and the raw_ models know of the file at hand.
-- The reader's findings are macros too: file_number(), file_role(), rows_before(), separator(),
-- column_names(), used_columns(), left_out(), and mapped_columns(), which gives the file's own name
-- for each of tieout's columns that it has.

-- Which of the file's columns is one of tieout's, as in `columns(cell('sku')) as sku`.
-- The header is searched for the names given here: the column's own, else one of `also`.
create or replace macro main.cell(name, also := []) as [coalesce(mapped_columns()[name], '_blank')];

-- The same for a column that the header need not have.
create or replace macro main.optional_cell(name, also := []) as [coalesce(mapped_columns()[name], '_absent')];

-- A column that only a format can give.
create or replace macro main.extra(name) as optional_cell(name);

-- That column's place in the file, from 1; 0 if it has none.
create or replace macro main.place_of(name) as coalesce(list_position(column_names(), mapped_columns()[name]), 0);

-- Whether a workbook or Parquet file stored that column's cell as a number.
create or replace macro main.is_number(cell_types, name) as cell_types[place_of(name)] in ('n', 'f');

-- A line break is at home in an address. It is suspect in a cell that is read, or beside the
-- separators of a whole row, which is what two stray quotes in one column leave.
create or replace macro main.is_odd_break(text, place) as
regexp_matches(text, '[\r\n]')
and (column_names()[place] in used_columns() or len(string_split(text, separator())) >= len(column_names()));

create or replace macro main.first_cell(file_row) as file_row[column_names()[1]];

-- Whether fields, joined by the separator, hold anything.
create or replace macro main.has_text(fields) as fields <> '' and not is_blank(replace(fields, separator(), ''));

-- A cell as a line of the file would have it.
create or replace macro main.as_written(text) as if(contains(text, separator()), in_double_quotes(text), text);
