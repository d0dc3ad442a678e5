-- The account that each file belongs to. Reports of one provider share a channel, named after the one that counts.
-- Grain: one row per sales file. A plain file has a channel only if it is given one.
with reports (format_name, provider, precedence) as (
    values
    ('stripe_balance', 'stripe', 1),
    ('stripe_itemised', 'stripe', 2),
    ('stripe_payments', 'stripe', 3),
    ('shopify_payouts', 'shopify payments', 1),
    ('shopify_payouts_summary', 'shopify payments', 2),
    ('amazon_settlement_v2', 'amazon', 1),
    ('amazon_settlement', 'amazon', 2),
    ('amazon_date_range', 'amazon', 3),
    ('etsy_statement', 'etsy', 1),
    ('etsy_orders', 'etsy', 2),
    ('square_transactions', 'square', 1)
),

files as (
    select
        raw_files.* rename (channel as account),
        coalesce(provider, format_name) as provider,
        coalesce(precedence, 1) as precedence
    from raw_files
    left join reports using (format_name)
    where input = 'sales'
),

led as (
    select
        *,
        arg_min(format_name, precedence) over (partition by account, provider) as leading_format,
        arg_min(format_title, precedence) over (partition by account, provider) as leading_title,
        count(distinct provider) over (partition by account) > 1 as has_several_providers
    from files
)

select
    file_number,
    if(account is not null and not has_several_providers, account, nullif(concat_ws('_', account, leading_format), ''))
        as channel,  -- as in the table statement
    leading_title || coalesce(', ' || account, '') as title,  -- the same in words
    account,  -- the name that the settings give, or the owner's
    provider,  -- the shop or processor; null for a plain file
    precedence,  -- of two reports that show the same money, the one with the lower number counts
    format_title,
    list_has_any(format_columns, ['net', 'payout']) as has_balance,  -- else it is a list of orders
    ends_with(format_name, '.sql') as is_own_format,  -- of the workspace
    'part_payouts' in format_columns as states_paid_out,
    'paid_through' in format_columns as is_shop  -- others collect the money for its orders
from led
