-- Accounts in the settings that no line of the journal could take. Any row here stops the run.
-- Grain: one row per such setting.
-- Stored as: guard
with keys as (
    select
        ['clearing'] || (select list(line order by line_number) from statement_lines where is_posted)
        || (select list(money_kind order by money_kind) from money_kinds where money_kind <> 'gift_cards') as known
),

given as (
    select name, string_split(name, '.')[3:] as parts from raw_settings where starts_with(name, 'journal.accounts.')
)

select
    'tieout.toml has the unknown key ' || quoted(name) || '. Choose from: ' || array_to_string(known, ', ') as problem
from given
cross join keys
where parts[-1] not in known or len(parts) > 2
union all
-- One set of settings may serve runs with other channels, so only a name that looks like a slip is refused.
select 'tieout.toml has accounts for ' || quoted(parts[1]) || ', but the channel is called ' || min(channel) as problem
from given
inner join channels on starts_with(channel, parts[1]) or damerau_levenshtein(channel, parts[1]) = 1
where len(parts) = 2 and length(parts[1]) > 3 and parts[1] not in (select named.channel from channels as named)
    and channel not in (select others.parts[1] from given as others)
group by parts[1]
