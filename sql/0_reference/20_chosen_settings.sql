-- Each setting's default, beside what tieout.toml or an option chose. Every value is a list of text.
-- Grain: one row per setting that has a default or was given.
with defaults (name, value) as (
    values
    ('rules.currency', ['USD']),
    ('rules.duplicate_key', ['order_id']),
    ('rules.refund_statuses', (select list(status order by status) from refund_statuses)),
    ('rules.sale_statuses', []),
    ('rules.negative_quantity', ['reject']),
    ('rules.max_rate_age_days', ['31']),
    ('rates.base', ['USD']),
    ('rates.inverted', ['false']),
    ('books.cut_off', ['true']),
    ('books.loose_ids', ['false']),
    ('raw_text', ['false'])
)

select
    coalesce(given.name, defaults.name) as name,  -- its key in tieout.toml
    coalesce(given.value, defaults.value) as value,  -- what this run uses
    defaults.value as default_value,  -- null for files, columns and cell defaults
    given.value is not null and given.name not like 'gates.%'
    and coalesce(list_sort(given.value) <> list_sort(defaults.value), true)
        as is_departure  -- the report lists these
from defaults
full join raw_settings as given on defaults.name = given.name
