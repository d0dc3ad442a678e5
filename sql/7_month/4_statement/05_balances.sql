-- What each processor owed the seller when the period began and when it ended, as far as the files prove it.
-- Grain: one row per channel and currency.
with given as (
    select channels[1] as channel, currency, amount as given_opening from given_openings
),

counted as (
    select
        channel,
        currency,
        coalesce(sum(amount) filter (where is_inside), 0) as change,
        coalesce(sum(amount) filter (where is_before or is_inside), 0) as so_far
    from daily_postings
    group by channel, currency
),

running as (
    select
        channel,
        currency,
        coalesce(
            arg_max(closing, day) filter (where coalesce(day <= setting('last_day'), true)), arg_min(opening, day)
        ) as stated_closing
    from stated_balances
    group by channel, currency
),

-- A payout leaves nothing of its rows behind, also of those that these files lack. What then remains is unpaid.
lacking as (
    select channel, currency, sum(difference) as paid_for_other_rows
    from payout_differences
    where is_early or coalesce(payout_date <= setting('last_day'), true)
    group by channel, currency
),

hidden as (
    select distinct channel, currency from stale_downloads where hides_the_closing
)

select
    channel,
    currency,
    case
        when not has_balance or has_unproved_rows then null
        when stated_closing is not null then 'running balance'
        when itemised_accounts.channel is not null and not was_manual and hidden.channel is null then 'unpaid rows'
        when given_opening is not null then 'given opening'
    end as basis,  -- of the closing; null if nothing proves it
    coalesce(counted.change, 0) as change,  -- the sum of the period's lines
    case basis
        when 'running balance' then stated_closing
        when 'unpaid rows' then coalesce(so_far, 0) + coalesce(paid_for_other_rows, 0)
        when 'given opening' then given_opening + coalesce(counted.change, 0)
    end as closing,
    closing - coalesce(counted.change, 0) as opening,
    given_opening,
    has_balance
from counted
full join given using (channel, currency)
full join running using (channel, currency)
left join itemised_accounts using (channel, currency)
left join lacking using (channel, currency)
left join hidden using (channel, currency)
inner join channels using (channel)
