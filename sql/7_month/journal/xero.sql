-- A manual journal for Xero's import. Rows with one narration and date are one journal.
select
    csv_text(narration) as "*Narration",
    strftime(entry_date, '%-d %b %Y') as "*Date",
    csv_text(journal_lines.description) as "Description",
    csv_text(account) as "*AccountCode",
    (select csv_text(trim(value[1])) from raw_settings where name = 'journal.tax_rate') as "*TaxRate",
    debit as "*Amount",
    null as "TrackingName1",
    null as "TrackingOption1",
    null as "TrackingName2",
    null as "TrackingOption2"
from journal_lines
order by entry, line_number
