-- What keeps the journal from being written. Any row here stops the run.
select
    'the journal needs a rate for ' || or_blank(currency) || ' on ' || min(unrated_day)
    || '. Add one or, if your books are in that currency, say so with --currency' as problem
from journal_lines
where unrated_day is not null
group by currency
union all
select
    'Xero needs your own account code for ' || string_agg(distinct account_key, ', ' order by account_key)
    || if(bool_or(account_key = 'clearing'), '. The clearing account holds what the processor owes you', '')
    || '. Under [journal] in tieout.toml, fill in accounts = { '
    || string_agg(distinct account_key || ' = "..."', ', ' order by account_key || ' = "..."') || ' }' as problem
from journal_lines
where account is null
having count(*) > 0
union all
select 'Xero needs the name of a tax rate. Give one like tax_rate = "Tax Exempt" under [journal]' as problem
where getvariable('journal_format') = 'xero' and not is_set('journal.tax_rate')
union all
select
    'Xero would add tax by the tax_rate ' || quoted(value[1]) || ', but the journal has the tax on lines of its own. '
    || 'Name a rate of zero, like "No VAT", "Tax Exempt" or "BAS Excluded"' as problem
from raw_settings
where getvariable('journal_format') = 'xero' and name = 'journal.tax_rate' and (
    regexp_matches(value[1], '[1-9][\d.,]* ?%')
    or not regexp_matches(value[1], '(?i)\b(no|none|not|zero|exempt|excluded|free|out of scope)\b|0 ?%')
)
union all
select 'Xero takes at most 300 lines, and the journal has ' || count(*) || '. Run fewer exports at a time' as problem
from journal_lines
having getvariable('journal_format') = 'xero' and count(*) > 300
union all
select distinct
    'hledger would not read ' || quoted(account)
    || ' as one account. Leave out double spaces, tabs, line breaks, semicolons and a sign at its start' as problem
from journal_lines
where getvariable('journal_format') = 'hledger' and regexp_matches(account, '\pZ\pZ|[\pC;]|^[*!(\[#%]')
union all
select 'the journal has no date, because no row has one. Name a --period' as problem
from journal_lines
having count(*) > count(entry_date)
