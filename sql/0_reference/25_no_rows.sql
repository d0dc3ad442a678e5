-- What stands in for a list of rows that this run cannot have, so that it costs nothing.
-- Grain: no row.
select
    null::bigint as source_row,
    null::varchar as order_id,
    null::varchar as place,
    null::varchar as differences
where false
