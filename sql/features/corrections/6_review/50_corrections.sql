-- Each correction with what it did to the kept total.
-- Grain: one row per correction.
-- Stable: correction, source_row, order_id, column_name, was, now, made_by, why, effect
with changed as (
    select source_row, if(bool_or(source_row = found_row), source_row, min(found_row)) as named_row
    from cell_changes
    group by source_row
),

compared as (
    select
        source_row,
        [before.duplicate_key, after.duplicate_key] as duplicate_keys,
        before.bridge_line as outcome_before,
        after.bridge_line as outcome_after,
        if(after.is_kept, after.converted_amount, 0) - if(before.is_kept, before.converted_amount, 0) as effect,
        changed.named_row
    from sale_outcomes as after
    inner join uncorrected_outcomes as before using (source_row)
    left join changed using (source_row)
    where named_row is not null or effect <> 0
),

-- Another row moves only if a corrected one takes its key or gives it up.
causes as (
    select duplicate_key, min(named_row) as corrected_row
    from (select unnest(duplicate_keys) as duplicate_key, named_row from compared where named_row is not null)
    group by duplicate_key
),

effects as (
    select coalesce(named_row, corrected_row) as source_row, sum(effect) as effect
    from compared
    left join causes on compared.duplicate_keys[1] = causes.duplicate_key
    group by all
)

select
    given.source_row as correction,  -- its number in the corrections file
    given.found_row as source_row,  -- the sales row
    sales.order_id,
    given.column_name,
    given.was,
    given.now,
    given.made_by,
    given.why,
    compared.outcome_before,  -- the row's line of the bridge without any correction
    compared.outcome_after,  -- its line now
    case
        when given.source_row = max(given.source_row) over (partition by given.found_row) then effects.effect
    end as effect  -- on the kept total; that of a row's several corrections stands on the last
from stg_corrections as given
inner join stg_sales as sales on given.found_row = sales.source_row
left join compared on given.found_row = compared.source_row
left join effects on given.found_row = effects.source_row
order by correction
