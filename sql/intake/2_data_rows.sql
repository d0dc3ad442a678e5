-- A record with nothing in any cell is no data row, and takes no number.
select *
from records
where not _is_blank
