-- The rows whose id does not say which order they are, because it is blank or a spreadsheet has rounded it.
-- Grain: one row per such sales row.
with suspects as (
    select
        source_row,
        order_id,
        if(regexp_full_match(order_id, '[1-9]\d{15,}'), substr(order_id, 16), null) as tail
    from stg_sales
    where may_be_vague(order_id)
),

-- A spreadsheet keeps 15 digits. One id may end in zeros by chance, but not all of them.
judged as (
    select bool_and(trim(tail, '0') = '') and sum(length(tail)) >= 3 as are_all_cut from suspects
)

select
    source_row,
    tail is not null or is_exponent(order_id) as is_rounded  -- else it is blank
from suspects
cross join judged
where tail is null or are_all_cut or source_row in (select source_row from raw_sales where row_facts.is_id_a_float)
