-- The workbook's Flags sheet: every flagged row, largest first, with room for the reviewer.
select
    flagged.source_row,
    flagged.order_id,
    flagged.flag,
    flagged.outcome,
    flagged.converted_amount,
    flags.meaning,
    '' as checked,
    '' as comment
from flagged_rows as flagged
left join flags on flagged.flag = flags.flag
order by flagged.at_stake desc nulls last, flagged.source_row asc, flagged.flag asc
