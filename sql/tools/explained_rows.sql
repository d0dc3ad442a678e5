-- All that is known of the sales rows in the table explained_rows.
with flags_by_row as (
    select source_row, list(flag order by flag) as flags
    from flagged_rows
    where source_row in (select source_row from explained_rows)
    group by source_row
),

problems_by_row as (
    select source_row, list(problem order by priority) as problems
    from reject_problems
    where source_row in (select source_row from explained_rows)
    group by source_row
)

select
    sales.*,
    coalesce(problems_by_row.problems, []) as problems,
    written,
    discount_cell(cells) as discount,
    kind_of_discount(discount) as discount_kind,
    locales.locale,
    statuses.is_refund_status,
    ledger.notes,
    place_in_file(files, cells.file_line) as place,
    coalesce(flags_by_row.flags, []) as flags
from sale_outcomes as sales
inner join explained_rows on sales.source_row = explained_rows.source_row
inner join raw_sales as written on explained_rows.source_row = written.source_row
inner join stg_cells as cells on explained_rows.source_row = cells.source_row
inner join raw_files as files on cells.file_number = files.file_number
left join stg_locales as locales on cells.locale = locales.written_locale
left join stg_statuses as statuses on cells.status = statuses.written_status
left join problems_by_row on explained_rows.source_row = problems_by_row.source_row
left join reject_ledger as ledger on explained_rows.source_row = ledger.source_row
left join flags_by_row on explained_rows.source_row = flags_by_row.source_row
order by sales.source_row
