-- The sales under the id that the books know: that of the column match_on, if it is named and filled.
-- Grain: one row per sales row.
-- Stored as: view
with named as (
    select
        source_row,
        clean_cell(named_cell(cells, setting('match_on'))) as id
    from stg_cells as cells
    where setting('match_on') is not null
)

select sales.* replace (coalesce(nullif(named.id, ''), sales.order_id) as order_id)
from sale_outcomes as sales
left join named using (source_row)
