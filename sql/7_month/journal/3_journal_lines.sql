-- One balanced entry for each channel and currency. The clearing account takes all the rest, and the rounding.
with sums as (
    select * from journal_sums
    union all by name
    select *, 'exchange' as money_kind, '' as kind from journal_exchange
),

balanced as (
    select * from sums where debit <> 0 or unrated_day is not null
    union all by name
    select channel, currency, 'clearing' as line, '' as kind, -sum(debit) as debit
    from sums
    group by channel, currency
    having sum(sums.debit) <> 0
),

accounts as (
    select map(list(regexp_replace(name, '^journal\.accounts\.', '')), list(trim(value[1]))) as named
    from raw_settings
    where starts_with(name, 'journal.accounts.')
),

-- A kind with no account in the settings follows its line, and the line orders is the shop's clearing account.
keyed as (
    select
        *,
        if(line = 'orders', kind, channel) as owner,
        list_filter(
            [money_kind, if(line = 'orders', 'clearing', line), if(line = 'unsplit', 'goods', null)],
            lambda key: key is not null
        ) as keys,
        flatten(list_transform(keys, lambda key: [owner || '.' || key, key])) as setting_names
    from balanced
)

select
    dense_rank() over (order by channel, currency) as entry,
    coalesce(setting('last_day'), (select max(every.last_day) from channels as every)) as entry_date,
    regexp_replace(channels.title || ', ' || currency, '[;|\pC]', ' ', 'g') as narration,
    row_number() over (
        order by channel, currency, keyed.line is distinct from 'clearing', lines.line_number,
            money_kind nulls first, kind
    ) as line_number,
    keys[-1] as account_key,  -- the one that the settings must at least give
    regexp_replace(case
        when keyed.line = 'clearing' then if(channels.has_balance, 'Owed by the processor', 'Paid or owed for orders')
        when keyed.line = 'tax' and kind <> '' then lines.title || ': ' || kind
        else coalesce(money_kinds.title, lines.title)
    end, '[;|\pC]', ' ', 'g') as description,
    coalesce(
        list_any_value(list_transform(setting_names, lambda name: named[name])),
        case getvariable('journal_format')
            when 'hledger' then coalesce(
                money_kinds.ledger_account,
                lines.ledger_account,
                'assets:clearing:' || regexp_replace(owner, '[^\pL\d-]+', '_', 'g')
            )
            when 'quickbooks' then coalesce(
                money_kinds.quickbooks_account,
                lines.quickbooks_account,
                upper(owner[1]) || replace(owner[2:], '_', ' ') || ' clearing'
            )
        end
    ) as account,
    debit,
    channel,
    currency,
    money_kind,
    unrated_day
from keyed
cross join accounts
inner join channels using (channel)
left join statement_lines as lines on keyed.line = lines.line
left join money_kinds using (money_kind)
