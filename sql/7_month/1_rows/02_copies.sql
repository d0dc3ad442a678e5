-- Of each set of repeated rows, one counts.
-- Grain: one row per copy that does not.
select source_row
from sale_outcomes
inner join repeated_rows using (source_row, export_id)
qualify not is_kept and row_number() over (
    partition by export_id order by not is_kept, not is_latest, not is_sale, source_row
) > 1
