-- A refund that no file dates stays with its sale, in whichever period the money went back.
-- Amends: flagged_rows
select * from flagged_rows
union all
select unnest(flagged(sales, 'refund_outside_period', refunded * rate))
from sale_outcomes as sales
where fact('has_period') and refunded > 0
    and (set_aside is null or (set_aside_by = 'period' and order_date < setting('first_day')))
    and source_row not in (select source_row from copies)
    and source_row not in (select source_row from refund_days where refund_day is not null)
