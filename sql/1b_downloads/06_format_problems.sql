-- What a workspace's format says that tieout cannot follow. Any row here stops the run.
-- Grain: one row per fault.
-- Stored as: guard
with own as (
    select channel, statement_line, doubt_flag, transfer_id is null as lacks_id, payout <> '' as is_paid
    from stg_parts
    where is_own_format and (select bool_or(files.is_own_format) from file_channels as files)
    group by all
),

judged as (
    select
        case
            when statement_line not in ('fees', 'chargebacks', 'payouts', 'other', 'none')
                then 'the statement_line ' || quoted(statement_line)
                    || '. Use fees, chargebacks, payouts, other or none'
            when doubt_flag not in (select flag from flags)
                then 'the doubt_flag ' || quoted(doubt_flag) || '. Use a flag of tieout''s, like doubtful_status'
            when statement_line = 'payouts' and lacks_id and bool_or(is_paid) over (partition by channel)
                then 'a payout with no transfer_id, while other rows name their payout. Give it the id that they use'
        end as fault
    from own
)

select distinct 'your format returns ' || fault as problem from judged where fault is not null
