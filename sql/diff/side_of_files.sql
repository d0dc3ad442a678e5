-- One side of a comparison, from its two CSV files alone. They give no number for a kept row.
with outputs as (
    select * replace (converted_amount::decimal(18, 4) as converted_amount), 'kept' as outcome from cleaned_sales
    union all by name
    select
        * exclude (reason) replace (source_row::bigint as source_row),
        -- Someone may have written a remark over the code.
        if(regexp_full_match(reason, '[a-z\d_]+'), reason, '(withheld)') as outcome
    from reject_ledger
)

select
    row_number() over (order by all_columns) as entry,
    *,
    null::decimal(18, 6) as own_amount,
    null as own_currency,
    null::decimal(18, 4) as left_out
from outputs as all_columns
