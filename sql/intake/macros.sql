-- What the SQL of this folder and the raw_ models know of the file at hand.
-- Each file is read in a schema of its own, in which file_facts() is its row of raw_files as a constant.
-- A batch of sales files shares one schema and the first file's facts, so there a row's own file is `_file`.

-- A column of that row, as in this_file('column_names').
create or replace macro main.this_file(name) as file_facts()[name];

create or replace macro main.field_separator() as coalesce(this_file('separator'), ',');

-- Which of the file's columns is one of tieout's, as in `columns(cell('sku')) as sku`.
-- The header is searched for the names given here: the column's own, else one of `also`.
create or replace macro main.cell(name, also := []) as [coalesce(this_file('mapped_columns')[name], '_blank')];

-- The same for a column that the header need not have.
create or replace macro main.optional_cell(name, also := []) as
[coalesce(this_file('mapped_columns')[name], '_absent')];

-- A column that only a format can give, as in `columns(format_money('net')) as net`. The call declares it.
-- Text and money are null where the format gives none or a blank, and a switch is then false.
create or replace macro main.format_text(name) as optional_cell(name);

create or replace macro main.format_money(name) as [coalesce(this_file('mapped_columns')[name], '_no_money')];

create or replace macro main.format_switch(name) as [coalesce(this_file('mapped_columns')[name], '_switched_off')];

-- Such a column inside an expression, which can hold only one columns().
create or replace macro main.pick(file_row, names) as file_row[names[1]];

-- That column's place in the file, from 1; 0 if it has none.
create or replace macro main.place_of(name) as
coalesce(list_position(this_file('column_names'), this_file('mapped_columns')[name]), 0);

-- How a workbook or Parquet file stored that column's cell. A format gives these for three columns.
create or replace macro main.cell_type(cell_types, name) as
cell_types[if(
    this_file('format_name') is null,
    place_of(name),
    coalesce(list_position(['amount', 'quantity', 'order_date'], name), 0)
)];

create or replace macro main.is_number(cell_types, name) as cell_type(cell_types, name) in ('n', 'f');

-- A line break is at home in an address. It is suspect in a cell that is read, or beside the
-- separators of a whole row, which is what two stray quotes in one column leave.
create or replace macro main.is_odd_break(text, place) as
regexp_matches(text, '[\r\n]')
and (
    this_file('column_names')[place] in this_file('used_columns')
    or len(string_split(text, field_separator())) >= this_file('column_count')
);

create or replace macro main.field_count_of(text) as len(string_split(text, field_separator()));

create or replace macro main.first_cell(file_row) as file_row[this_file('column_names')[1]];

-- Whether fields, joined by the separator, hold anything.
create or replace macro main.has_text(fields) as fields <> '' and not is_blank(replace(fields, field_separator(), ''));

-- A cell as a line of the file would have it.
create or replace macro main.as_written(text) as if(contains(text, field_separator()), in_double_quotes(text), text);

-- Whether a comma has cut the amount or the rate in two. That hides in a row whose last cell is not read.
create or replace macro main.is_money_split(cells) as
field_separator() = ',' and this_file('column_names')[-1] not in this_file('used_columns') and (
    regexp_full_match(
        cells[place_of('amount')] || ',' || cells[place_of('amount') + 1], '\D*(\d{1,3},\d{3}(\.\d+)?|[\d.]+,\d\d)\D*'
    )
    or regexp_full_match(cells[place_of('usd_rate')] || ',' || cells[place_of('usd_rate') + 1], '\d+,\d+')
);
