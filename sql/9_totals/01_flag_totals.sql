-- What is at stake under each flag that was raised.
-- Grain: one row per flag with rows.
select
    flagged.flag,
    flags.meaning,
    count(*) as row_count,  -- rows with this flag
    count(*) filter (where flagged.outcome = 'kept') as kept_rows,  -- of those, in the total
    count(*) - count(flagged.at_stake) as unpriced_rows,  -- of those, with no converted value
    sum(flagged.at_stake) as at_stake,  -- signs ignored, so that nothing cancels out
    min_by(
        concat(or_blank(left(flagged.order_id, 20)), ' (row ', flagged.source_row, ')'),
        { 'size': -coalesce(flagged.at_stake, -1), 'source_row': flagged.source_row },
        3
    ) as largest_rows  -- the three largest, in words
from flagged_rows as flagged
left join flags on flagged.flag = flags.flag
group by flagged.flag, flags.meaning
order by at_stake desc nulls last, flagged.flag asc
