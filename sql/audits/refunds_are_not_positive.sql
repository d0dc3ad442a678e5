-- No cleaned refund adds to the total, whether its status or its quantity makes it one.
-- Only a format can say that a sign stands.
select source_row, status, converted_amount
from cleaned_sales
where converted_amount > 0 and list_contains(setting('refund_statuses'), status)
    and source_row not in (select source_row from stg_sales where keeps_sign or refunded is not null)
union all
select source_row, status, converted_amount
from stg_sales
where converted_amount > 0 and is_refund and not keeps_sign
