-- The settings that rules depend on, typed. Other SQL reads them as setting('name').
-- Grain: one row.
-- Stored as: constant
with chosen as (
    select
        map(list(name), list(value)) as setting,
        map(list(name), list(clean_cell(value[1]))) as first_value
    from chosen_settings
),

-- --locale is the default of the locale column, and wins over one in tieout.toml.
defaults as (
    select
        if(name = 'sales.locale', 'sales.defaults.locale', name) as setting_name,
        arg_max(clean_cell(value[1]), name) as cell
    from raw_settings
    where name like '%.defaults.%' or name = 'sales.locale'
    group by setting_name
),

period as (
    select
        split_part(first_value['rules.period'], '..', 1) as opens,
        split_part(first_value['rules.period'], '..', -1) as ends
    from chosen
),

kinds as (
    select lower(trim(regexp_replace(name, '^sales\.kinds\.', ''))) as kind, min(value[1]) as meaning
    from raw_settings
    where starts_with(name, 'sales.kinds.')
    group by kind
),

discount as (
    select min(regexp_replace(name, '^sales\.discount\.', '')) as discount_column, min(value[1]) as discount_kind
    from raw_settings
    where starts_with(name, 'sales.discount.') and value <> ['none']
),

set_aside as (
    select
        split_part(name, '.', 1) as input,
        regexp_replace(name, '^\w+\.set_aside\.', '') as column_name,
        value as texts
    from raw_settings
    where regexp_matches(name, '^\w+\.set_aside\.')
)

select
    upper(first_value['rules.currency']) as currency,  -- that of the books
    coalesce(
        (select decimals from minor_units where minor_units.currency = upper(first_value['rules.currency'])), 2
    ) as decimals,  -- of its minor unit
    setting['rules.duplicate_key'] as key_columns,  -- what makes two rows the same order
    list_transform(setting['rules.refund_statuses'], lambda status: lower(clean_cell(status)))
        as refund_statuses,  -- statuses that make an amount negative
    list_transform(
        list_concat(setting['rules.sale_statuses'], setting['sales.defaults.status']),
        lambda status: lower(clean_cell(status))
    ) as further_sale_statuses,  -- those that the settings vouch for, the default status among them
    first_value['rules.negative_quantity'] <> 'reject'
        as is_negative_quantity_refund,  -- else such a row is rejected
    first_value['rules.negative_quantity'] = 'signed' as is_negative_quantity_signed,  -- its amount keeps its sign
    first_value['rules.max_rate_age_days']::integer as max_rate_age_days,  -- how long a dated rate holds
    upper(first_value['rates.base']) as rate_base,  -- the currency that the rates file is quoted in
    first_value['rates.inverted'] = 'true' as are_rates_inverted,  -- they are units for one of the base
    list_transform(coalesce(setting['rates.trusted'], []), lambda code: upper(trim(code)))
        as trusted_currencies,  -- their rates stand, however unusual
    coalesce(setting['sales.columns.unit_price'], setting['sales.defaults.unit_price']) is not null
        as is_unit_price,  -- the amount column holds a price for one unit
    discount_column,  -- of a file with prices; null if none is named
    discount_kind,  -- percent, fraction, amount, per_unit or per_order
    setting['sales.columns.customer_name'][1] as customer_name_column,  -- of the export; null if none is named
    try_cast(left(opens || '-01', 10) as date) as first_day,  -- of the period; null if there is none
    coalesce(try_cast(ends as date), last_day(try_cast(ends || '-01' as date))) as last_day,  -- of the period
    first_value['rules.timezone'] as timezone,  -- whose days count; null to take dates as written
    coalesce(setting['customers.file'] <> ['false'], true) as reads_customers,  -- there is a dictionary
    coalesce(setting['rates.file'] <> ['false'], true) as reads_rates,  -- there is a rates file
    coalesce(setting['books.columns.unit_price'], setting['books.defaults.unit_price']) is not null
        as is_books_unit_price,  -- their amount column holds a price for one unit
    first_value['books.cut_off'] = 'true' and opens is not null as cuts_books,  -- to the period
    first_value['books.loose_ids'] = 'true' as has_loose_ids,  -- #1001 matches 1001
    setting['books.match_on'][1] as match_on,  -- the sales' column that has the books' ids; null for order_id
    coalesce(try_cast(first_value['books.tolerance'] as decimal(18, 6)), 0)
        as tolerance,  -- the difference up to which an order is matched
    list_sort(list_distinct(list_filter(
        coalesce(setting['report.total_by'], []), lambda name: name not in ('currency', 'status')
    ))) as total_by,  -- further columns to total the kept rows by
    first_value['raw_text'] = 'true' as is_raw_text,  -- no apostrophe before formula-like text
    (select map(coalesce(list(setting_name), []), coalesce(list(cell), [])) from defaults)
        as cell_defaults,  -- what stands in for blank cells, by the setting's name
    (select coalesce(list(set_aside order by column_name), []) from set_aside)
        as set_aside_rules,  -- for each input and column, the texts that make a row no sale
    (select map(coalesce(list(kind), []), coalesce(list(meaning), [])) from kinds)
        as kinds,  -- what each kind of row is that a format sets aside, by its name in lower case
    (select coalesce(list(name), []) from raw_settings) as given_names  -- of the settings that were given
from chosen
cross join period
cross join discount
