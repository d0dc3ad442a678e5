-- The lines of reject_summary.json. A line for each list item lets it stream at any size.
with items as not materialized (
    select
        summary.priority,
        ledger.source_row,
        ledger.order_id,
        if(ledger.source_row < summary.last_source_row, ',', '') as comma
    from reject_ledger as ledger
    left join reject_summary as summary on ledger.reason = summary.reason
),

-- Materialized, because a sort that is fed by a union directly does not spill to disk.
lines (priority, part, source_row, line) as materialized (
    select 0, 0, 0, '{'
    union all
    select
        priority,
        part,
        0,
        case part
            when 1 then '  "' || reason || '": {'
            when 2 then '    "count": ' || row_count || ','
            when 3 then '    "source_rows": [' || if(row_count = 0, '],', '')
            when 5 then if(row_count > 0, '    ],', null)
            when 6 then '    "order_ids": [' || if(row_count = 0, ']', '')
            when 8 then if(row_count > 0, '    ]', null)
            when 9 then '  }' || if(priority < max(priority) over (), ',', '')
        end
    from reject_summary
    cross join range(1, 10) as parts (part)
    union all
    select priority, 4, source_row, '      ' || source_row || comma from items
    union all
    select priority, 7, source_row, '      ' || to_json(order_id)::varchar || comma from items
    union all
    select max(priority) + 1, 0, 0, '}' from reject_summary
)

select line
from lines
where line is not null
order by priority, part, source_row
