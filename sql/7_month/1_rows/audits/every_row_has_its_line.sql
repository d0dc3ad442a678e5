-- Each row that counts has a place in the statement. A new way to set a sale aside must be given one in counted_rows.
select source_row, set_aside, line
from counted_rows
where (line in ('sales', 'none') or line in (select known.line from statement_lines as known)) is not true
