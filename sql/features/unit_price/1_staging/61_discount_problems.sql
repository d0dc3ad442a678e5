-- Signs that the prices would be taken with the wrong discount. Any row here stops the run.
-- Grain: one row per fault and sales row.
-- Stored as: guard
with sales as not materialized (
    select
        source_row, cells.file_number, cells.amount, cells.currency, cells.is_amount_typed, is_amount_a_number,
        clean_cell(cells.locale) as locale,
        discount_cell(cells) as discount,
        named_cell(cells, setting('discount_column')) is null as lacks_the_column,
        written.row_facts.is_discount_typed
    from stg_sales as parsed
    inner join stg_cells as cells using (source_row)
    inner join raw_sales as written using (source_row)
    where parsed.set_aside is null and not is_shifted and setting('discount_column') is not null
),

unread as (
    select file_number, column_name
    from (select file_number, unnest(ignored_columns) as column_name from raw_files where input = 'sales')
    where names_a_discount(column_name) and not is_set('sales.discount.')
),

unread_cells as (
    select
        source_row,
        unnest([unpack(alias(columns(* exclude (source_row))))]) as column_name,
        unnest([*columns(* exclude (source_row))]) as cell
    from raw_export
    where exists (select 1 from unread)
)

select
    file_number,
    source_row,
    'the column ' || quoted(column_name) || ' may come off the price. Say how, like discount = { '
    || to_json(column_name) || ' = "percent" } under [sales] in tieout.toml, or give "none"' as problem
from unread_cells
inner join stg_sales using (source_row)
inner join unread using (file_number, column_name)
where set_aside is null and may_take_off(clean_cell(cell))
union all
select
    file_number,
    source_row,
    'the file has no column ' || quoted(setting('discount_column')) || ' for the discount. Add it, or give that '
    || 'name to the one that it has' as problem
from sales
where lacks_the_column
union all
select
    file_number,
    source_row,
    'the discount ' || quoted(discount) || ' is no number, or as ' || quoted(kind_of_discount(discount))
    || ' is more than the whole. Correct it, or name another kind of discount in tieout.toml' as problem
from (select * from sales where discount is not null and not is_amount_a_number)
where parse_amount(amount, if(is_amount_typed, 'ISO', locale), currency) is not null
union all
select
    file_number,
    source_row,
    'no discount is above 1, and 10% is often stored as 0.1. Name the kind fraction, and not percent' as problem
from sales
where setting('discount_kind') = 'percent' and is_discount_typed and try_cast(discount as decimal(18, 6)) <> 0
qualify max(try_cast(discount as decimal(18, 6))) over (partition by file_number) <= 1
union all
select
    file_number,
    source_row,
    'the discount ' || quoted(discount) || ' may be shown as a percent, which tieout cannot see in an .xls file. '
    || 'Save it as .xlsx' as problem
from sales
semi join (select file_number from raw_files where input = 'sales' and format = 'xls') using (file_number)
where setting('discount_kind') <> 'fraction' and is_discount_typed
    and abs(try_cast(discount as decimal(18, 6))) between 0.000001 and 0.999999
