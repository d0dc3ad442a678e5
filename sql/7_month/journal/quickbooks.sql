-- Journal entries for QuickBooks Online's import. Rows with one number are one entry.
-- A number has at most 21 characters, and is the same for a channel in every run.
select
    strftime(entry_date, 'T%y%m%d-') || left(regexp_replace(channel, '\W', '', 'g'), 6) || '-'
    || left(md5(channel || ' ' || currency), 6) as "Journal No.",
    if(is_day_first, strftime(entry_date, '%d/%m/%Y'), strftime(entry_date, '%m/%d/%Y')) as "Journal Date",
    csv_text(account) as "Account Name",
    csv_text(narration || ': ' || journal_lines.description) as "Description",
    if(debit > 0, debit, null) as "Debits",
    if(debit < 0, -debit, null) as "Credits",
    -- A line on Accounts Receivable needs a customer.
    if(money_kind = 'receivable', csv_text(coalesce(
        (select trim(value[1]) from raw_settings where name = 'journal.customer'), split_part(narration, ', ', 1)
    )), null) as "Name"
from journal_lines
cross join journal_notes
order by entry, line_number
