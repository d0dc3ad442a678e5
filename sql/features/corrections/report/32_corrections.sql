-- Corrections
-- The export itself is unchanged. The effect is on the kept total, and stands on a row's last correction.
select
    concat(order_id, ' (row ', source_row, '): ', column_name, ' from ', quoted(was), ' to ', quoted(now))
        as "Correction",
    made_by as "By",
    effect as "¤ effect",
    concat_ws(' → ', nullif(outcome_before, outcome_after), outcome_after) as "Outcome",
    why as "Why",
    count(*) over () as all_rows
from corrections
order by correction
limit 50
