-- What each of the workspace's checks returns.
-- Grain: one row per check.
-- Filled by: checks
select
    null::integer as place,  -- in path order, from 1
    null::varchar as path,  -- of its file
    null::varchar as reason,  -- the file's name
    null::varchar as meaning,  -- its first comment
    null::struct(source_row bigint, notes varchar)[] as found  -- the rows that it returns
where false
