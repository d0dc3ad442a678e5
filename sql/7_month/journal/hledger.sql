-- The lines of an hledger journal. The decimal mark is stated, so that 1.500 dinars are not read as 1500.
with lines (entry, line_number, line) as (
    select 0, 0, 'decimal-mark .'
    union
    select entry, -1, chr(10) || entry_date || ' ' || ltrim(narration, '*!( ') from journal_lines
    union
    select
        entry,
        line_number,
        '    ' || rpad(account, greatest(length(account), 36)::integer, ' ') || '  '
        || lpad(debit::varchar, greatest(length(debit::varchar), 14)::integer, ' ')
        || ' ' || setting('currency') || '  ; ' || description
    from journal_lines
)

select line from lines order by entry, line_number
