-- A footer is no money, nor is a copy that a later state of its row has overtaken. Equal copies are duplicates as ever.
-- Amends: stg_sales
-- Stored as: view
with repeats as (
    select source_row, 'sum of other rows' as kind, 'footer' as cause from footer_rows
    union all
    select source_row, 'older copy of a row' as kind, 'later copy' as cause
    from repeated_rows
    anti join footer_rows using (source_row)
    where not is_latest and not fact('has_duplicate_key')
)

select
    sales.* replace (
        coalesce(repeats.kind, sales.set_aside) as set_aside,
        coalesce(repeats.cause, sales.set_aside_by) as set_aside_by,
        sales.is_unknown_kind and repeats.kind is null as is_unknown_kind
    )
from stg_sales as sales
left join repeats using (source_row)
