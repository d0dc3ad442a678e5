-- What each proof could try, or which file would allow it. The stages that have their evidence amend this.
-- Grain: one row per proof.
with rows_of_period as (
    select
        count_if(states_its_sum) as summed,
        count_if(line = 'rejected' and reason not in ('set_aside', 'duplicate_order_id')) as rejected
    from counted_rows
    where line <> 'none' and is_in_period(day)
),

paid as (
    select
        count(stated_total) - count(difference) as equal,
        count(difference) as unequal
    from payouts
    semi join itemised_accounts using (channel, currency)
    left join (select channel, currency, payout_id, difference from payout_differences)
        using (channel, currency, payout_id)
    where pays_rows and touches_period
),

owed as (
    select
        string_agg(distinct title, ' and ' order by title) filter (where basis <> 'given opening') as proved,
        string_agg(distinct title, ' and ' order by title)
        filter (where has_balance and coalesce(basis, 'given opening') = 'given opening') as unproved
    from statement_totals
),

-- A file that does not state its days may end before the period does, or the shop may just have been quiet.
ended as (
    select string_agg(title || ' has no row after ' || last_day, ', and ' order by title) as ends_early
    from channels
    where has_balance and last_day + 14 < setting('last_day')
        and channel not in (select parts.channel from stg_parts as parts where covers_to is not null)
),

-- Where no payout states its amount, nothing shows the rows that were unpaid when the files began.
begun as (
    select string_agg(distinct title, ' and ' order by title) as starts_late
    from balances
    inner join channels using (channel)
    where basis = 'unpaid rows' and given_opening is null and first_day >= setting('first_day')
        and channel not in (select payouts.channel from payouts where stated_total is not null)
),

formats as (
    select
        list(format_name) as names,
        bool_or(channels.has_balance) as has_balance,
        bool_or(is_shop) as has_shop,
        bool_and(channels.provider in ('amazon', 'ebay_transactions', 'etsy')) as are_marketplaces
    from raw_files
    inner join file_channels using (file_number)
    inner join channels on file_channels.channel = channels.channel
)

select
    unnest([1, 2, 3, 4, 5, 6]) as proof_number,
    unnest(['rows', 'orders', 'payouts', 'balance', 'bank', 'books']) as proof,
    unnest(['Rows to their nets', 'Orders to charges', 'Rows to payouts', 'The balance', 'The bank', 'The books'])
        as title,
    unnest([summed > 0, false, equal > 0, proved is not null, false, false]) as is_tried,
    unnest([rejected > 0, false, false, false, false, false]) as is_open,  -- it shows a difference that is no gate
    unnest([false, false, false, coalesce(ends_early, starts_late) is not null, false, false])
        as is_partial,  -- the files may fall short of the period
    unnest([
        case
            when rejected > 0 then counted(rejected, 'row') || ' of the exports could not be kept.'
            when summed > 0 then 'Gross, fee and net were compared on ' || counted(summed, 'row') || '.'
            when has_balance then 'These files give no total of each row''s fees to compare.'
            else 'The processor''s own export would allow it.'
        end,
        case
            when has_shop then 'The processors'' exports would allow it.'
            when are_marketplaces then 'A marketplace has no charges apart from its orders.'
            else 'An export of Shopify''s orders would allow it.'
        end,
        case
            when equal > 0 then 'The rows add up to what was sent for ' || counted(equal, 'payout')
                || ' in the period or with rows in it.'
                || if(unequal > 0, ' ' || counted(unequal, 'other') || ' did not, or began before the files.', '')
            when unequal > 0 then 'Last month''s download would allow it, as it has the first rows of these payouts.'
            when 'shopify_payouts' in names then 'Shopify''s payouts summary would allow it.'
            when list_has_any(names, ['stripe_itemised', 'stripe_payments'])
                then 'Stripe''s balance history would allow it.'
            when 'amazon_date_range' in names then 'Amazon''s settlements would allow it.'
            when has_balance then 'These files do not state both a payout and the rows that it pays.'
            else 'The processor''s own export would allow it.'
        end,
        concat_ws(
            ' ',
            'The files prove it for ' || proved || '.',
            ends_early || '. A later download would show that none is missing.',
            starts_late || ' has no row before the period, so the opening and the payouts lack whatever was unpaid '
            || 'then. Last month''s download would show it.',
            'No file proves it for ' || unproved || '. With --opening-balance, it is counted from there.',
            if(has_balance, null, 'The processor''s own export would allow it.')
        ),
        'The bank statement, given with --bank, would allow it.',
        'A ledger or a list of invoices, named under [books], would allow it.'
    ]) as detail
from rows_of_period
cross join paid
cross join owed
cross join ended
cross join begun
cross join formats
