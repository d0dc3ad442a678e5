-- What each status says about the money.
-- Grain: one row per status cell.
with spellings as (
    select distinct status as written_status from stg_cells
),

cleaned as (
    select written_status, lower(clean_cell(written_status)) as status from spellings
)

select
    written_status,  -- the cell
    status,  -- in lower case
    list_contains(setting('refund_statuses'), status) as is_refund_status,  -- it makes the amount negative
    replace(replace(status, '_', ' '), '-', ' ') in (select known.status from sale_statuses as known)
    or list_contains(setting('further_sale_statuses'), status)
        as is_sale_status  -- it is known to mean a completed sale
from cleaned
