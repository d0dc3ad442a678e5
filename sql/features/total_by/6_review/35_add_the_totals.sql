-- Gross, refunds and net of the kept rows, by each column that report.total_by names.
-- Amends: net_sales
with labelled as (
    select
        sales.is_refund,
        sales.converted_amount,
        coalesce(to_minor_unit(sales.refunded * sales.rate), 0) as refunded,
        unnest(setting('total_by')) as dimension,
        case dimension
            when 'customer_id' then sales.customer_id
            when 'customer_name' then sales.customer_name
            when 'order_date' then sales.order_date::varchar
            else coalesce(named_cell(cells, dimension), '')
        end as cell
    from sale_outcomes as sales
    inner join stg_cells as cells using (source_row)
    where sales.is_kept
),

sums as (
    select
        if(dimension = 'month', 'month (column)', dimension) as dimension,  -- apart from that of the dates
        clean_cell(cell) as value,
        count(*) as row_count,
        sum(if(is_refund, converted_amount, -refunded)) as refunds,
        sum(converted_amount) as net
    from labelled
    group by all
)

select * from net_sales
union all by name
select
    *,
    net - refunds as gross,
    gross - refunds as size
from sums
