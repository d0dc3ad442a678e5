-- Journal entries for QuickBooks Online's import. Rows with one number are one entry.
select
    strftime(entry_date, 'T%Y%m%d-') || entry as "Journal No.",
    strftime(entry_date, '%m/%d/%Y') as "Journal Date",
    csv_text(account) as "Account Name",
    csv_text(narration || ': ' || journal_lines.description) as "Description",
    if(debit > 0, debit, null) as "Debits",
    if(debit < 0, -debit, null) as "Credits"
from journal_lines
order by entry, line_number
