-- Amounts that show another currency than the one that was assumed for them. Any row here stops the run.
-- Grain: one row per such sales row.
-- Stored as: guard
with contradicted as (
    select source_row, file_number, currency from stg_sales where has_symbol_mismatch
),

written as (
    select source_row, [unpack(upper(clean_cell(columns(* exclude (source_row)))))] as cells
    from raw_export
    where source_row in (select source_row from contradicted)
)

select
    file_number,
    source_row,
    'the amount shows another currency than ' || currency || ', which the row itself does not name. Name the right '
    || 'one, like --currency GBP for an export, or as the default currency under [sales] in tieout.toml' as problem
from contradicted
inner join written using (source_row)
where currency <> '' and not list_contains(cells, upper(currency))
