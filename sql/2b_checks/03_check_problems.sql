-- Checks whose name cannot be a reason, or whose rows are none of the sales. Any row here stops the run.
-- Grain: one row per such check.
-- Stored as: guard
with judged as (
    select
        path || case
            when not regexp_full_match(reason, '\pL[\pL\pN_-]*')
                then ': the name of a check is its reason, so it must be one word, like too_large. Rename the file'
            when lower(reason) in ('input', 'kept', 'rejected', 'set_aside')
                or lower(reason) in (select reasons.reason from reasons)
                or count(*) over (partition by lower(reason)) > 1
                then ': the name ' || quoted(reason) || ' is taken. Rename the file'
            when list_bool_or([(x.source_row between 1 and fact('row_count')) is not true for x in found])
                then ': it returns a source_row that is none of the sales. Take that column from valid_sales'
        end as problem  -- cause and cure
    from own_checks
)

select problem from judged where problem is not null
