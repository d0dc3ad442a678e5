-- If there are several downloads: the rows of the accounts that name their payouts, each with how fresh it is.
-- Grain: one row per such row of counted_rows.
-- Stored as: view
with file_ends as (
    select file_number, max(order_date) as seen_until
    from stg_sales
    where fact('has_several_files')
    group by file_number
),

copy_ends as (
    select source_row, max(seen_until) over (partition by export_id) as seen_until
    from repeated_rows
    inner join file_ends using (file_number)
)

select
    channel, paid_currency as currency, day, line, payout, transfer_id, net,
    is_sale and net > 0 as is_charge,  -- it brings money in
    coalesce(copy_ends.seen_until, file_ends.seen_until) as seen_until  -- the last day of its latest download
from counted_rows
inner join file_ends using (file_number)
left join copy_ends using (source_row)
semi join itemised_accounts as accounts
    on counted_rows.channel = accounts.channel and paid_currency = accounts.currency and not was_manual
where line <> 'none'
