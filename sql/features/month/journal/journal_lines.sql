-- One balanced entry for each channel and currency, in the books' currency. A debit is positive.
-- The payouts are left to the bank feed, so the clearing account takes all the rest, and the rounding.
with posted as not materialized (
    select * from postings where line <> 'payouts' and is_in_period(day)
),

-- A currency whose lines all come to nothing gets no entry, and needs no rate.
entries as (
    select channel, currency, row_number() over (order by channel, currency) as entry
    from statement
    where line not in ('opening', 'payouts', 'closing') and amount <> 0
    group by channel, currency
),

days as (
    select distinct currency, day from daily_postings
),

dated_rates as (
    select * from stg_rates where rate_date is not null
),

rates as (
    select
        days.*,
        if(days.day - dated.rate_date <= setting('max_rate_age_days'), dated.rate, undated.rate) as rate
    from days
    asof left join dated_rates as dated on days.currency = dated.currency and days.day >= dated.rate_date
    left join stg_rates as undated on days.currency = undated.currency and undated.rate_date is null
),

sums as (
    select
        entries.entry,
        posted.channel,
        posted.currency,
        posted.line,
        -sum(to_minor_unit(posted.amount * rates.rate)) as debit,
        min(coalesce(posted.day::varchar, 'a row with no date')) filter (where rates.rate is null) as unrated_day
    from posted
    inner join entries on posted.channel = entries.channel and posted.currency = entries.currency
    left join rates on posted.currency = rates.currency and posted.day is not distinct from rates.day
    group by all
),

balanced as (
    select * from sums
    union all
    select entry, channel, currency, 'clearing' as line, -sum(debit) as debit, null as unrated_day
    from sums
    group by entry, channel, currency
),

accounts as (
    select split_part(name, '.', 3) as line, trim(value[1]) as account
    from raw_settings
    where starts_with(name, 'journal.accounts.')
)

select
    entry,
    coalesce(setting('last_day'), (select max(every.last_day) from channels as every)) as entry_date,
    regexp_replace(channels.title || ', ' || currency, '[;|\pC]', ' ', 'g') as narration,
    coalesce(lines.line_number, 0) as line_number,
    balanced.line,
    coalesce(lines.title, 'Owed by the processor') as description,
    coalesce(
        own.account,
        if(balanced.line = 'unsplit', (select account from accounts where line = 'goods'), null),
        case getvariable('journal_format')
            when 'hledger'
                then coalesce(lines.ledger_account, 'assets:clearing:' || regexp_replace(channel, '\W+', '_', 'g'))
            when 'quickbooks' then coalesce(lines.quickbooks_account, 'Clearing')
        end
    ) as account,
    debit,
    currency,
    unrated_day
from balanced
inner join channels using (channel)
left join statement_lines as lines on balanced.line = lines.line
left join accounts as own on balanced.line = own.line
where debit <> 0 or unrated_day is not null
