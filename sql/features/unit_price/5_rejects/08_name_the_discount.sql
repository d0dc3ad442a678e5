-- A price that is a number may still give no amount, so the note quotes the discount too.
-- Amends: reject_problems
with discounted as (
    select rejected.*, clean_cell(named_cell(cells, setting('discount_column'))) as discount
    from rejected_cells as rejected
    inner join stg_cells as cells using (source_row)
    where amount_text <> '' and rejected.overlong_row is null and not is_amount_too_large and discount <> ''
),

worded as (
    select
        source_row,
        'missing_amount' as problem,
        'unit_price ' || quoted(amount_text) || ' with the discount ' || quoted(discount)
        || ' (' || kind_of_discount(discount) || ') gives no amount: both must be numbers' || under_locale
        || ', and no more than the whole can come off' || in_file as discount_note
    from discounted
)

select problems.* replace (coalesce(discount_note, note) as note)
from reject_problems as problems
left join worded using (source_row, problem)
