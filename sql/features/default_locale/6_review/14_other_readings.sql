-- If the default locale leaves many cells unreadable: how each common locale would read the rows that use it.
-- Grain: one row per such sales row and locale. On a sound file there are none.
with defaulted as not materialized (
    select
        sales.source_row,
        sales.currency,
        cells.order_date as date_cell,
        if(cells.is_amount_typed, null, cells.amount) as amount_cell
    from stg_sales as sales
    inner join stg_cells as cells using (source_row)
    where (sales.set_aside is null or sales.set_aside_by = 'period') and not sales.is_shifted
        and sales.source_row in (select source_row from raw_sales where is_blank(locale))
),

suspicion as (
    select count_if(order_date is null or not is_amount_a_number) * 20 >= count(*) as is_raised
    from stg_sales
    where set_aside is null or set_aside_by = 'period'
),

tried as (
    select
        *,
        at_midnight(date_cell) as midnight,
        unnest([setting('cell_defaults')['sales.defaults.locale']] || common_locales()) as locale,
        unnest(range(len(common_locales()) + 1)) as turn
    from defaulted
    where (select is_raised from suspicion)
)

select
    source_row,
    locale,
    turn,  -- 0 for the default itself
    parse_date(midnight, locale) as day,
    parse_amount(amount_cell, locale, currency) as number,
    amount_cell is null as is_stored  -- as a number, which needs no locale
from tried
