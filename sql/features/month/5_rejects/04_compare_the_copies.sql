-- Two downloads of a sale also differ if the export's own status or the net amount has changed.
-- Amends: duplicate_differences
with parts as (
    select source_row, own_status, net
    from raw_parts
    where source_row in (select unnest([source_row, kept_row]) from duplicate_differences)
)

select
    pairs.* replace (
        concat_ws(
            ', ',
            nullif(pairs.differences, ''),
            difference('its own status', copy.own_status, kept.own_status, ''''),
            case when copy.net <> kept.net then difference('net', money_text(copy.net), money_text(kept.net)) end
        ) as differences
    )
from duplicate_differences as pairs
left join parts as copy on pairs.source_row = copy.source_row
left join parts as kept on pairs.kept_row = kept.source_row
