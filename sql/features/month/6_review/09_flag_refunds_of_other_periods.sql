-- A list of orders takes each refund off its sale, in whichever period the money went back.
-- Amends: flagged_rows
with refunds as (
    select sales.*, day_of(parts.refund_date, parts.locale) as refund_day
    from sale_outcomes as sales
    inner join raw_parts as parts using (source_row)
    where fact('has_period') and sales.refunded > 0 and source_row not in (select source_row from copies)
)

select * from flagged_rows
union all
select unnest(flagged(refunds, 'refund_outside_period', refunded * rate))
from refunds
where case
    when set_aside is null then coalesce(refund_day not between setting('first_day') and setting('last_day'), true)
    when set_aside = 'before the period'
        then coalesce(refund_day between setting('first_day') and setting('last_day'), true)
end
