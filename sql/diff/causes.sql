-- For two workspaces: each change with the input that brought it about.
with rules as (
    -- Where and how a file is stored cannot move a row.
    select name, value
    from (
        select * from old.raw_settings
        union all
        select * from new.raw_settings
    )
    where not regexp_matches(name, '\.(file|sheet|encoding)$|^gates\.')
    group by name, value
    having count(*) = 1
),

compared as (
    select
        changes.*,
        differs(was.cells, now.cells) as is_rewritten,
        differs(was.cell_values, now.cell_values)
        or differs(was.cells.customer_id, now.cells.customer_id) as has_other_values,
        -- A lookup is a cause only where its file changed and it had a say in the outcome.
        differs(was.rates_file, now.rates_file)
        and (
            list_has_any([old_outcome, new_outcome], ['kept', 'unsupported_currency', 'missing_amount'])
            or old_outcome = new_outcome
        )
        -- A row that names another currency or day gets another rate through no change of rates.
        and was.currency = now.currency
        and (
            not differs(was.order_date, now.order_date)
            or (was.rate is not null and now.rate is not null
                and not differs(was.rate_date, now.rate_date))
        )
        and (differs(was.rate, now.rate) or was.is_currency_known <> now.is_currency_known)
            as is_rate_changed,
        differs(was.customers_file, now.customers_file)
        and list_has_any([old_outcome, new_outcome], ['kept', 'inactive_customer', 'unknown_customer'])
        and was.cells.customer_id = now.cells.customer_id
        and (
            differs(was.is_customer_active, now.is_customer_active)
            or was.customer_id <> now.customer_id
            or was.customer_name <> now.customer_name
        ) as is_customer_changed
    from changes
    left join old_facts as was on changes.old_entry = was.entry
    left join new_facts as now on changes.new_entry = now.entry
)

select
    *,
    coalesce(
        nullif(concat_ws(
            ', ',
            if(is_rewritten and has_other_values, 'sales row', null),
            if(is_rate_changed, 'rate', null),
            if(is_customer_changed, 'customer entry', null)
        ), ''),
        case
            when
                exists (select * from old.raw_files where input = 'corrections')
                or exists (select * from new.raw_files where input = 'corrections')
                then 'corrections or settings'
            when exists (select * from rules) then 'settings'
            when 'duplicate_order_id' in (old_outcome, new_outcome) then 'another row of the order'
            when is_rewritten then 'sales row'
            -- All that is left: a currency code inside the amount gained or lost its rate.
            else 'rate'
        end
    ) as cause
from compared
