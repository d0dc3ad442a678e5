-- The rows labelled as a total whose amount is the sum of other rows: those since an earlier total or the top of the
-- file, those up to a later total or its end, or all. The sum may be of one currency, and may ignore the statuses.
-- Grain: one row per such sales row.
with readings as (
    select
        source_row,
        file_number,
        source_row in (select source_row from total_rows) as is_total,
        -- A product may be called Total, and cost as much as the row above it.
        if(order_id = '' or is_total_label(order_id), 1, 2) as fewest_rows,
        unnest([currency, currency, 'any', 'any']) as scope,
        unnest(['signed', 'written', 'signed', 'written']) as signs,
        unnest([amount, written, amount, written]) as value
    from (select *, if(is_sign_turned, -amount, amount) as written from stg_sales)
    where amount is not null
),

running as (
    select
        *,
        sum(if(is_total, 0, value)) over so_far as sum_so_far,
        count(*) filter (where not is_total) over so_far as rows_so_far,
        sum(if(is_total, 0, value)) over whole as whole_sum,
        count(*) filter (where not is_total) over whole as whole_rows
    from readings
    window
        whole as (partition by file_number, scope, signs),
        so_far as (partition by file_number, scope, signs order by source_row)
    qualify is_total
),

borders as (
    select distinct
        file_number,
        scope,
        signs,
        unnest([0, sum_so_far, whole_sum]) as border_sum,
        unnest([0, rows_so_far, whole_rows]) as border_rows
    from running
),

sides as (
    select *, sum_so_far + direction * value as border_sum
    from running
    cross join (values (-1), (1)) as directions (direction)
)

select source_row
from sides
inner join borders using (file_number, scope, signs, border_sum)
where direction * (border_rows - rows_so_far) >= fewest_rows
union
select source_row from running where value = whole_sum and whole_rows >= fewest_rows
