-- What is at stake under each flag that was raised.
-- Grain: one row per flag with rows.
select
    flagged.flag,
    flags.meaning,
    count(*) as row_count,  -- rows with this flag
    count(*) filter (where flagged.outcome = 'kept') as kept_rows,  -- of those, in the total
    count(*) - count(flagged.converted_amount) as unpriced_rows,  -- of those, with no converted value
    sum(abs(flagged.converted_amount)) as at_stake,  -- signs ignored, so that nothing cancels out
    min_by(
        { 'source_row': flagged.source_row, 'order_id': flagged.order_id, 'value': flagged.converted_amount },
        { 'size': -coalesce(abs(flagged.converted_amount), -1), 'source_row': flagged.source_row },
        3
    ) as largest_rows  -- the three largest
from flagged_rows as flagged
left join flags on flagged.flag = flags.flag
group by flagged.flag, flags.meaning
order by at_stake desc nulls last, flagged.flag asc
