-- The rows that a better report of the same account has too.
-- Grain: one row per such row of link_rows.
with ids as (
    select row_key, channel, precedence, unnest(shared_ids) as id from link_rows
),

best as (
    select channel, id, min(precedence) as best_precedence, arg_min(row_key, (precedence, row_key)) as counted_key
    from ids
    group by channel, id
),

by_id as (
    select row_key, arg_min(counted_key, (best_precedence, counted_key)) as counted_key
    from ids
    inner join best using (channel, id)
    where precedence > best_precedence
    group by row_key
),

-- Stripe's itemised report need not name its charges. They are then found by amount, a day apart at most.
charges as (
    select
        row_key as item,
        concat_ws(' ', channel, link_rows.currency, gross) as pair_key,
        link_rows.order_date as day,
        moment_of(cells.order_date) as moment,
        link_rows.has_balance,
        payment_ids
    from link_rows
    anti join by_id using (row_key)
    anti join by_id as joined on link_rows.row_key = joined.counted_key
    inner join stg_cells as cells using (source_row)
    where provider = 'stripe' and is_sale and not is_refund and day is not null
        and channel in (select lists.channel from file_channels as lists where not lists.has_balance)
),

listed as (
    select * from charges where not has_balance
),

nameless as (
    select * from charges where has_balance and payment_ids = []
),

pairs as (
    select row_key, counted_key from by_id
    union all
    select seeker as row_key, offer as counted_key from paired_in_turn('listed', 'nameless', 1, 1)
)

select
    pairs.row_key,
    pairs.counted_key,  -- of the row that counts in its place
    counted.format_title as report  -- which has that row
from pairs
inner join link_rows as counted on pairs.counted_key = counted.row_key
