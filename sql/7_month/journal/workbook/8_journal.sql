-- The workbook's Journal sheet, if the month has one. Its accounts are those of hledger, unless another is written.
select
    entry_date,
    narration,
    account,
    description,
    if(debit > 0, debit, null) as debit,
    if(debit < 0, -debit, null) as credit
from journal_lines
where not exists (select 1 from journal_problems)
    and not exists (select 1 from gate_results where not is_passed and name is not null)
order by entry, line_number
