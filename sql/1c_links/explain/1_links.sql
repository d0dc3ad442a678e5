-- The order that a row pays or refunds, and the report that has it too.
with keys as (
    select source_row, coalesce(export_id, 'row ' || source_row) as row_key
    from stg_sales
    semi join explained_rows using (source_row)
)

select
    keys.source_row,
    if(links.role = 'refund', 'refunds', 'pays') as step,
    'order ' || orders.order_id || ' on row ' || orders.source_row || ', found by its ' || linked_by as text
from keys
inner join links using (row_key)
inner join trades as orders on links.order_key = orders.row_key
union all
select
    keys.source_row,
    if(links.role = 'refund', 'refunded by', 'paid by') as step,
    string_agg(
        in_words(links.gross, links.currency) || ' in ' || channels.title || ' on row ' || links.source_row, '; '
        order by links.source_row
    ) as text
from keys
inner join links on keys.row_key = links.order_key
inner join channels on links.channel = channels.channel
group by all
union all
select keys.source_row, 'counted on' as step, 'row ' || counted.source_row || ', in ' || report as text
from keys
inner join twins using (row_key)
inner join link_rows as counted on twins.counted_key = counted.row_key
