-- A rounded order id is a spreadsheet's damage too.
-- Amends: damaged_rows
select source_row from damaged_rows
union
select source_row from vague_ids where is_rounded
