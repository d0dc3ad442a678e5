-- The action that would clear each rejected row's reason, and whether that alone would keep it.
-- Grain: one row per rejected sales row.
-- Stored as: view
with actions as not materialized (
    select
        sales.source_row,
        sales.reason,
        sales.duplicate_key,
        sales.currency,
        sales.amount,
        sales.converted_amount,
        problems.advice as action,
        problems.problem_count
    from reject_problems as problems
    inner join rejected_sales as sales on problems.source_row = sales.source_row
    where problems.is_reason
),

taken_keys as (
    select distinct duplicate_key
    from keyed_sales
    where failed_check is null and duplicate_key in (select distinct duplicate_key from rejected_sales)
),

-- A mended row would still be lost as a duplicate, unless it is the first with a free key.
first_in_line as (
    select min(source_row) as source_row
    from actions
    anti join taken_keys on actions.duplicate_key = taken_keys.duplicate_key
    where problem_count = 1
    group by action, duplicate_key
    union all
    -- Of duplicates that differ from the kept row but not from each other, one would stay.
    select min(source_row) as source_row
    from duplicate_differences
    where differences <> ''
    group by kept_row, hash(differences)  -- as the texts themselves could fill the memory
)

select
    source_row,
    reason,
    action,  -- what to do, in words
    source_row in (select source_row from first_in_line)
    and source_row not in (select source_row from total_rows)
        as is_released,  -- the row is a sale, and fails nothing else
    currency,
    amount,
    converted_amount
from actions
