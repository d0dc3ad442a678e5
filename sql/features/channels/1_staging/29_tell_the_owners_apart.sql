-- Files of one provider are two accounts if they show different owners, and no balance runs from one to the other.
-- Amends: file_channels
with recursive owners as (
    select distinct file_number, channel, lower(owner) as owner
    from raw_parts
    inner join file_channels using (file_number)
    where account is null and owner is not null
),

balances as (
    select
        file_number, channel, sales.currency, stated_balance, net,
        parse_date(at_midnight(sales.order_date), sales.locale) as day
    from raw_parts
    inner join file_channels using (file_number)
    inner join raw_sales as sales using (source_row)
    where account is null and stated_balance is not null
        and channel in (select channel from owners group by channel having min(owner) <> max(owner))
),

edges as (
    select
        *,
        day = min(day) over (partition by file_number, currency) as is_first_day,
        day = max(day) over (partition by file_number, currency) as is_last_day
    from balances
    qualify is_first_day or is_last_day
),

ties (one, other) as (
    select one.file_number as one_file, other.file_number as other_file
    from owners as one
    inner join owners as other using (channel, owner)
    union
    select
        unnest([earlier.file_number, later.file_number]),
        unnest([later.file_number, earlier.file_number])
    from edges as earlier
    inner join edges as later using (channel, currency)
    where earlier.is_last_day and later.is_first_day and earlier.day <= later.day
        and earlier.stated_balance = later.stated_balance - later.net
),

reached (file_number, channel, owner) as (
    select file_number, channel, owner from owners
    union
    select ties.other, reached.channel, reached.owner
    from reached
    inner join ties on reached.file_number = ties.one
),

accounts as (
    select file_number, min(owner) as owner
    from reached
    group by file_number, channel
    qualify count(distinct min(reached.owner)) over (partition by channel) > 1
)

select
    files.* replace (
        channel || coalesce('_' || regexp_replace(owner, '[^\pL\d]+', '_', 'g'), '') as channel,
        title || coalesce(', ' || owner, '') as title,
        coalesce(account, owner) as account
    )
from file_channels as files
left join accounts using (file_number)
