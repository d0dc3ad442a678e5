-- The corrections' effects sum to what the kept total gained by them.
with sums as (
    select
        (select total from run_totals) as total,
        (select coalesce(sum(converted_amount), 0) from uncorrected_outcomes where is_kept) as uncorrected,
        (select coalesce(sum(effect), 0) from corrections) as effects
)

select * from sums where total <> uncorrected + effects
