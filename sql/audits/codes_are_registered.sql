-- Every reason that a row has or fails is in `reasons`, and every flag in `flags`.
select 'reason' as kind, reason as code from rejected_sales anti join reasons using (reason)
union
select 'reason' as kind, problem as code from reject_problems where priority is null
union
select 'flag' as kind, flag as code from flagged_rows anti join flags using (flag)
union
select 'flag' as kind, flag as code from flagged_lookup_rows anti join flags using (flag)
