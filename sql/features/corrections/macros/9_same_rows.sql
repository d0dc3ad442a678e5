-- Which rows a correction reaches.
-- Needs: run_facts

-- What a row of stg_cells shares with its copies in other downloads, and with no other row.
create macro copies_key(sale) as
coalesce(if(fact('has_several_files'), sale.copy_key, sale.own_key), 'row ' || sale.source_row);
