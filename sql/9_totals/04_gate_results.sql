-- Every gate of the run, with its result. A failed proof passes if the settings accept it and say why.
-- Grain: one row per gate.
with accepted as (
    select regexp_replace(name, '^gates\.accept\.', '') as name, trim(value[1]) as accepted_because
    from raw_settings
    where starts_with(raw_settings.name, 'gates.accept.')
)

select
    gate,
    currency,
    is_passed or accepted_because is not null as is_passed,
    finding,
    label,
    name,
    cure || '. If the difference is real, say why under [gates], like accept = { ' || to_json(name) || ' = "..." }'
        as cure,
    accepted_because  -- the reason that the signer sees
from gates
left join accepted using (name)
order by gate, currency, finding
