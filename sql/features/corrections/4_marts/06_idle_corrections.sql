-- Corrections of rows that a format sets aside. Those count as written, so only an unreadable cell can be mended.
-- Grain: one row per correction that can have no effect. Any row here stops the run.
-- Stored as: guard
select
    given.file_number,
    given.source_row,
    'sales row ' || found_row || ' is no sale but ' || quoted(written.row_facts.set_aside)
    || ', and counts as it is written. The correction would have no effect, so remove it' as problem
from stg_corrections as given
inner join raw_sales as written on given.found_row = written.source_row
inner join uncorrected_outcomes as before on given.found_row = before.source_row
where written.row_facts.set_aside is not null and not case given.column_name
    when 'order_date' then before.order_date is null
    when 'amount' then before.amount is null
    when 'currency' then before.currency = ''
    else false
end
