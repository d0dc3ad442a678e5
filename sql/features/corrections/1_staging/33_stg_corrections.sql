-- Each correction with the sales rows that it finds, and the cell that it would replace.
-- Grain: one row per correction.
with own_names as (
    select name_key(value[1]) as own_name, min(split_part(name, '.', 3)) as our_name
    from raw_settings
    where name like 'sales.columns.%'
    group by own_name
),

cleaned as (
    select
        written.* replace (
            clean_cell(coalesce(order_id, '')) as order_id,
            clean_cell(coalesce(sales_row, '')) as sales_row,
            replace(coalesce(our_name, name_key(clean_cell(column_name))), 'unit_price', 'amount') as column_name,
            clean_cell(or_default(made_by, 'corrections.defaults.by')) as made_by,
            clean_cell(or_default(why, 'corrections.defaults.why')) as why
        )
    from raw_corrections as written
    left join own_names on name_key(clean_cell(written.column_name)) = own_names.own_name
),

found as (
    select cleaned.source_row, cleaned.column_name, cleaned.was, sales
    from stg_cells as sales
    inner join cleaned on sales.source_row::varchar = cleaned.sales_row
    where cleaned.order_id in ('', clean_cell(sales.order_id))
    union all
    select cleaned.source_row, cleaned.column_name, cleaned.was, sales
    from stg_cells as sales
    inner join cleaned on clean_cell(sales.order_id) = cleaned.order_id
    where cleaned.sales_row = '' and cleaned.order_id <> ''
),

counted as (
    select
        source_row,
        count(distinct sales.identity) as found_rows,
        -- Of a row's copies, the one that it was written for.
        arg_min(sales, (clean_cell(sales_cell(sales, column_name)) <> clean_cell(was), sales.source_row)) as sale
    from found
    group by source_row
)

select
    cleaned.*,
    coalesce(counted.found_rows, 0) as found_rows,  -- it must be 1
    counted.sale.source_row as found_row,  -- the sales row
    counted.sale.identity as found_identity,  -- what its copies have too
    or_default(counted.sale.locale, 'sales.defaults.locale') as found_locale,  -- under which the new text is read
    clean_cell(sales_cell(sale, column_name)) as cell,  -- what that holds; null for an unknown column
    counted.sale.export_id is not null or counted.sale.keeps_sign or counted.sale.refunded is not null
        as is_status_decided,  -- a format has used it to tell a sale from a refund or from neither
    counted.sale.is_part,
    -- A new time with no zone is in the zone that the format added to the old one.
    now || case
        when column_name = 'order_date' and contains(was, ':') and regexp_matches(now, '[ T]\d\d?:\d\d(:\d\d)?$')
            then cell[length(clean_cell(was)) + 1:]
        else ''
    end as new_cell,  -- what takes the cell's place
    cell = clean_cell(was)
    -- A format may have added the time or the zone to a date.
    or (column_name = 'order_date' and starts_with(cell, clean_cell(was) || ' '))
    or coalesce(
        (is_was_typed or (column_name = 'amount' and counted.sale.is_amount_typed))
        and try_cast(cell as decimal(38, 6)) = try_cast(was as decimal(38, 6)),
        false
    ) as is_current  -- was is what the cell holds. A stored number has no spelling to compare.
from cleaned
left join counted using (source_row)
