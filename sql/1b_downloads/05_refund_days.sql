-- The day on which the money went back, where a list of orders takes a refund off its sale's own row.
-- Grain: one row per sales row that states such a day.
select source_row, day_of(refund_date, locale) as refund_day
from stg_parts
where refund_date is not null
