-- A duplicate also differs from the kept row if a column that no rule reads has another text.
-- Amends: duplicate_differences
with unread as (
    select flatten(list(ignored_columns || named_columns)) as names
    from raw_files
    where input = 'sales'
),

cells as (
    select
        source_row,
        [unpack(alias(columns(* exclude (source_row))))] as names,
        [*columns(* exclude (source_row))] as texts
    from raw_export
    where source_row in (select unnest([source_row, kept_row]) from duplicates)
        -- A format reads all that bears on the money, and the rest of its export changes between downloads.
        and not (
            fact('has_several_files')
            and source_row in (select source_row from raw_sales where row_facts.export_id is not null)
        )
)

select
    pairs.* replace (
        concat_ws(', ', nullif(pairs.differences, ''), nullif(array_to_string(
            list_transform(copy.names, lambda name, place: case  -- noqa: PRS, LT01
                when copy.texts[place] <> kept.texts[place] and name in unread.names
                    and not (pairs.is_in_other_file and is_respelled(copy.texts[place], kept.texts[place]))
                    then difference(name, quoted(clean_cell(copy.texts[place])), quoted(clean_cell(kept.texts[place])))
            end),
            ', '
        ), '')) as differences
    )
from duplicate_differences as pairs
cross join unread
left join cells as copy on pairs.source_row = copy.source_row
left join cells as kept on pairs.kept_row = kept.source_row
