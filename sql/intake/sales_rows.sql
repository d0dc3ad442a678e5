-- The rows of a sales file, each with one struct of all that is known of it beside its cells.
-- raw_sales passes that on, and stg_cells opens it and says what each field means.
-- Input: sales
select
    *,
    struct_pack(
        is_quantity_typed := is_number(_cell_types, 'quantity'),
        is_amount_typed := is_number(_cell_types, 'amount'),
        is_discount_typed := _cell_types[list_position(
            list_transform(this_file('column_names'), lambda name: name_key(name)), name_key(setting('discount_column'))
        )] in ('n', 'f'),
        is_date_typed := cell_type(_cell_types, 'order_date') = 'd',
        is_id_a_float := cell_type(_cell_types, 'order_id') = 'f',
        refunded := pick(file_rows, format_money('refunded')),
        keeps_sign := pick(file_rows, format_switch('keeps_sign')),
        export_id := pick(file_rows, format_text('duplicate_key')),
        idless_text := pick(file_rows, format_text('copy_key')),
        is_part := pick(file_rows, format_switch('is_part')),
        set_aside := pick(file_rows, format_text('set_aside')),
        is_unknown_kind := pick(file_rows, format_switch('is_unknown')),
        home_zone := pick(file_rows, format_text('home_zone')),
        unchecked := this_file('left_out'),
        named_cells := _named_cells,
        file_number := _file,
        file_line := _line,
        field_count := _field_count,
        has_line_break := _has_odd_line_break,
        overlong_row := _overlong_row
    ) as _facts
from file_rows
