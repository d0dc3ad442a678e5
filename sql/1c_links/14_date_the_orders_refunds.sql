-- An order's refund has the day that a processor's row states.
-- Amends: refund_days
select source_row, refund_day from refund_days
union all
select source_row, refund_day from row_links anti join refund_days using (source_row) where refund_day is not null
