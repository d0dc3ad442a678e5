-- No cleaned refund adds to the total, whether its status or its quantity makes it one.
select source_row, status, amount_usd
from cleaned_sales
where amount_usd > 0 and list_contains(setting('refund_statuses'), status)
union all
select source_row, status, amount_usd
from stg_sales
where amount_usd > 0 and is_refund
