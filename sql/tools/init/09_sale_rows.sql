-- Each row with what the questions turn on. One that says Total and has no date would count everything twice.
with by_row as (
    select
        source_row,
        sum(hash(name, cell)) as content,
        min(cell) filter (where role = 'order_id') as order_id,
        min(cell) filter (where role = 'sku') as sku,
        min(cell) filter (where role = 'order_date') as date_text,
        lower(min(cell) filter (where role = 'status')) as status
    from cells
    left join (select name, role from roles where is_chosen) using (name)
    group by source_row
),

labelled as (
    select source_row from cells where shape in (select shape from shapes where is_total_word(shape))
),

valued as (
    select
        source_row,
        min(number) filter (where role = 'money') as written,
        min(number) filter (where role = 'quantity') as units
    from numbers
    inner join roles using (name)
    where locale = (select arg_min(best.locale, turn) from best_locales as best)
    group by source_row
)

select
    source_row,
    content,  -- the same for exact copies
    order_id,
    sku,
    date_text,
    source_row in (select source_row from labelled) and not regexp_matches(coalesce(date_text, ''), '\d') as is_total,
    case
        when 'money' not in (select role from roles) then 1  -- any row may hold some
        when units < 0 then -abs(written)
        else written
    end as money,  -- for one unit, if the file has prices
    -- It may be a refund with no sign, or a discount that is taken back.
    coalesce(units < 0 and if(getvariable('unit_price') is null, written > 0, written < 0), false) as is_sign_open,
    -- A row that says refunded may be the sale itself, unless its order has another row.
    -- A positive line beside a negative one of the same refund may be a discount that is taken back.
    coalesce(
        status in (select known.status from refund_statuses as known)
        and not (order_id is not null and written > 0 and min(written) over (partition by order_id, status) < 0) and (
            status not like '%ed'
            or (order_id <> '' and min(status) over same_order <> max(status) over same_order)
        ),
        false
    ) as is_proved_refund
from by_row
left join valued using (source_row)
window same_order as (partition by order_id)
