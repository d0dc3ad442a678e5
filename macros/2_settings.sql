-- The settings as constants, so that a feature that is off is planned away.
-- Needs: settings

-- A column of the table settings, as in setting('is_unit_price').
create macro setting(name) as getvariable('settings')[name];

-- Whether a setting was given, or any whose name starts so, as in is_set('rules.period').
create macro is_set(prefix) as
len(list_filter(setting('given_names'), lambda given: starts_with(given, prefix))) > 0;

-- A cell, or the default that the settings give for it when it is blank or absent.
create macro or_default(cell, setting_name) as
case
    when setting('cell_defaults')[setting_name] is not null and is_blank(cell) is not false
        then setting('cell_defaults')[setting_name]
    else cell
end;

-- The cell of a row of stg_cells that a setting or a correction names; null for any other name.
create macro sales_cell(sale, column_name) as
case column_name
    when 'order_id' then sale.order_id
    when 'order_date' then sale.order_date
    when 'locale' then sale.locale
    when 'customer_id' then sale.customer_id
    when 'sku' then sale.sku
    when 'quantity' then sale.quantity
    when 'amount' then sale.amount
    when 'currency' then sale.currency
    when 'status' then sale.status
end;

-- The same, or the cell of the file's own column of that name.
create macro named_cell(sale, column_name) as coalesce(sales_cell(sale, column_name), sale.named_cells[column_name]);

-- The kind under which the settings set a row aside, like 'Type: Payout'; null if they do not.
-- `cells` has the row's cell for each of the rules.
create macro kind_set_aside(input_name, cells) as
list_any_value(list_transform(setting('set_aside_rules'), lambda rule, place: case  -- noqa: PRS, LT01
    when rule.input = input_name then rule.column_name || ': ' || list_any_value(list_transform(
        rule.texts,
        lambda text: case when lower(clean_cell(text)) = lower(clean_cell(cells[place])) then or_blank(text) end
    ))
end));

-- Whether a cell is filled, and with something other than its column's default.
create macro departs_from_default(cell, setting_name) as
setting('cell_defaults')[setting_name] is not null
and lower(clean_cell(cell)) not in ('', lower(setting('cell_defaults')[setting_name]));

-- Whether an order id is blank or stands in for a blank, or may have been rounded by a spreadsheet.
create macro may_be_vague(id) as
case
    when strlen(id) > 15 and id < ':' then regexp_full_match(id, '[1-9]\d+') or is_exponent(id)
    else id in ('', setting('cell_defaults')['sales.defaults.order_id']) or is_exponent(id)
end;
